package dev.loopsmith.runtime.core.frame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.core.life.Supervisor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the core tells its supervisor, and what it makes of the answers. */
class SupervisorTest {
  private static final long STEP = 100_000_000;

  private final List<String> calls = new ArrayList<>();
  private final Map<String, Object> answers = new HashMap<>();
  private final Watched game = new Watched();
  private final Loop loop = WatchedLoop.builder(game).clock(new ManualClock()).build();

  @LoopConfig(updatesPerSecond = 10, name = "WatchedLoop")
  final class Watched {
    Runnable inUpdate = () -> {};

    @OnStart
    void start(LoopTime time) {
      calls.add("START");
      time.afterTicks(0, () -> calls.add("TIMER"));
    }

    @OnInput
    void on(String input) {
      calls.add(input);
    }

    @Update
    void update(LoopTime time) {
      calls.add("UPDATE");
      time.whenFinal(() -> calls.add("EFFECT"));
      inUpdate.run();
    }

    @Render
    void render() {
      calls.add("RENDER");
    }

    @OnStop
    void stop() {
      calls.add("STOP");
    }
  }

  @BeforeEach
  void supervise() {
    InvocationHandler spy =
        (proxy, method, arguments) -> {
          if (!method.getName().matches("isRe.*|given.*|allows(Control|Input)|checkChange")) {
            calls.add(method.getName());
          }
          return answers.containsKey(method.getName())
              ? answers.get(method.getName())
              : method.invoke(Supervisor.NONE, arguments);
        };
    Object supervisor =
        Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Supervisor.class}, spy);
    Play.of(loop).lifecycle.setSupervisor((Supervisor) supervisor);
  }

  private List<String> hooks() {
    return calls.stream().filter(call -> call.matches("[A-Z]+")).toList();
  }

  @Test
  void oneTickFromStartToEnd() {
    loop.send("INPUT");
    loop.advance(STEP);
    loop.close();
    assertThat(String.join(" ", calls))
        .isEqualTo(
            "hasProtocol START loopStarted"
                + " frameIsTakenIn frameBegins hasProtocol updatesBegin"
                + " prepareInstant instantIsDue instantBegins givesInputs INPUT TIMER UPDATE holdsBack"
                + " tickEnds instantEnded EFFECT prepareInstant RENDER"
                + " loopEnds givesLastInputs STOP loopEnded");
  }

  @Test
  void anInstantThatIsNotAllowedWaitsForALaterFrame() {
    answers.put("prepareInstant", false);
    loop.advance(STEP);
    assertThat(hooks()).containsExactly("START", "RENDER");
    answers.clear();
    loop.advance(STEP);
    assertThat(loop.time().tick()).isEqualTo(2);
    assertThat(loop.metrics().droppedTime()).isEqualTo(Duration.ZERO);
  }

  @Test
  void anInstantMayPassWithNoHooks() {
    answers.put("instantBegins", false);
    loop.send("INPUT");
    loop.advance(STEP);
    assertThat(hooks()).containsExactly("START", "RENDER");
    assertThat(loop.time().tick()).isEqualTo(1);
  }

  @Test
  void inputsAndEffectsThatItTakesOverAreLeftToIt() {
    answers.putAll(Map.of("givesInputs", true, "holdsBack", true));
    loop.send("INPUT");
    loop.advance(STEP);
    assertThat(hooks()).containsExactly("START", "TIMER", "UPDATE", "RENDER");
  }

  @Test
  void aControlThatIsNotAllowedAndAFailureThatIsDroppedLeaveTheLoopRunning() {
    answers.putAll(Map.of("allowsControl", false, "hookFailed", false));
    game.inUpdate =
        () -> {
          loop.pause();
          loop.stop();
          throw new IllegalStateException();
        };
    loop.advance(STEP);
    loop.advance(STEP);
    assertThat(loop.time().tick()).isEqualTo(2);
    assertThat(loop.metrics().errors()).isZero();
  }
}
