package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A part runs for as long as any field has it. */
class MovingPartsTest {
  private final List<String> calls = new ArrayList<>();
  private final House house = new House();
  private final Loop loop = HouseLoop.builder(house).updatesPerSecond(50).build();

  @LoopConfig(name = "HouseLoop")
  static final class House {
    @LoopPart Scene current;
    @LoopPart Scene incoming;
    @LoopPart Level level;
  }

  class Scene {
    final String name;
    Runnable onStop = () -> {};

    Scene(String name) {
      this.name = name;
    }

    @OnStart
    void start() {
      calls.add("+" + name);
    }

    @Update
    void update() {
      calls.add(name);
    }

    @OnStop
    void stop() {
      calls.add("-" + name);
      onStop.run();
    }
  }

  final class Level extends Scene {
    @LoopPart Scene hud;

    Level(String name, Scene hud) {
      super(name);
      this.hud = hud;
    }

    @OnStop(order = 1)
    void unload() {
      calls.add("unload");
    }
  }

  private String after(Runnable change) {
    calls.clear();
    change.run();
    loop.advance(20 * MILLI);
    return String.join(" ", calls);
  }

  private void swap() {
    Scene other = house.current;
    house.current = house.incoming;
    house.incoming = other;
  }

  @Test
  void oneThatMovesEitherWayOrIsSwappedRunsOn() {
    assertThat(after(() -> house.incoming = new Scene("a"))).isEqualTo("+a a");
    assertThat(after(this::swap)).isEqualTo("a");
    assertThat(after(this::swap)).isEqualTo("a");
    assertThat(after(() -> house.current = new Scene("b"))).isEqualTo("+b b a");
    assertThat(after(this::swap)).isEqualTo("a b");
    assertThat(after(loop::close)).isEqualTo("-a -b");
  }

  @Test
  void oneInTwoFieldsStartsOnceAndStopsWithTheLast() {
    assertThat(after(() -> house.current = house.incoming = new Scene("a"))).isEqualTo("+a a a");
    assertThat(after(() -> house.incoming = null)).isEqualTo("a");
    assertThat(after(() -> house.current = null)).isEqualTo("-a");
  }

  @Test
  void inAFieldOfAnotherTypeItKeepsTheStopHooksThatItIsOwed() {
    assertThat(after(() -> house.level = new Level("a", new Scene("h")))).isEqualTo("+a +h a h");
    house.current = house.level;
    assertThat(after(() -> house.level = null)).isEqualTo("-h a");
    assertThat(after(() -> house.current = null)).isEqualTo("-a unload");
  }

  @Test
  void itMayMoveIntoANewOwner() {
    after(() -> house.current = new Scene("a"));
    house.level = new Level("menu", house.current);
    assertThat(after(() -> house.current = null)).isEqualTo("+menu menu a");
  }

  @Test
  void oneThatTwoScenesHaveInTheSameFieldRestartsWithThem() {
    Scene hud = new Scene("h");
    after(() -> house.level = new Level("a", hud));
    assertThat(after(() -> house.level = new Level("b", hud))).isEqualTo("-a -h unload +b +h b h");
  }

  @Test
  void oneThatIsReplacedOnItsWayStillStops() {
    after(() -> house.current = new Scene("a"));
    after(() -> house.incoming = new Scene("b"));
    house.incoming.onStop = () -> house.incoming = null;
    house.incoming = house.current;
    assertThat(after(() -> house.current = null)).isEqualTo("-b -a");
  }

  interface Audio {
    @OnStop
    static void shut(Loop loop) {
      loop.setSpeed(loop.speed() * 2);
    }
  }

  interface Net {
    @OnStop(order = 1)
    static void shut(Loop loop) {
      loop.setSpeed(loop.speed() * 3);
    }
  }

  @LoopConfig(name = "OnlineLoop")
  static final class Online implements Audio, Net {
    @Update
    void update() {}
  }

  @Test
  void staticHooksOfOneNameInTwoInterfacesBothRun() {
    Loop online = OnlineLoop.create(new Online());
    online.advance(0);
    online.close();
    assertThat(online.speed()).isEqualTo(6);
  }
}
