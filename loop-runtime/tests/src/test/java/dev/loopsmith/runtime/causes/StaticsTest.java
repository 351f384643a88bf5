package dev.loopsmith.runtime.causes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A static field that ticks can change is saved, left out at the game's word, or refused. */
@SuppressWarnings("NonFinalStaticField")
class StaticsTest {
  private static final Pattern REFUSAL = Pattern.compile("\n  (\\S+) is .*? at (\\S+:\\d+)");

  static Stream<Named<Class<?>>> changing() {
    return Marked.scriptsIn(ChangedStatics.class);
  }

  static Stream<Named<Class<?>>> harmless() {
    return Marked.scriptsIn(HarmlessStatics.class);
  }

  /** Starts a loop with a history, and runs no tick. */
  private static List<String> refusedIn(LoopBuilder<?> builder) {
    List<Throwable> errors = new ArrayList<>();
    builder.keepHistory(Duration.ofSeconds(1)).onError(errors::add).build().advance(0);
    assertThat(errors).allMatch(error -> error.getMessage().contains("cannot be saved"));
    return errors.stream().flatMap(StaticsTest::namedIn).toList();
  }

  private static Stream<String> namedIn(Throwable refusal) {
    return REFUSAL
        .matcher(refusal.getMessage())
        .results()
        .map(match -> match.group(1) + " at " + match.group(2));
  }

  @ParameterizedTest
  @MethodSource("changing")
  void eachChangeIsRefusedWithItsLineBeforeAnyTick(Class<?> script) throws Exception {
    assertThat(refusedIn(Theatre.of(Marked.make(script))))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(Marked.in(script, "changes"));
  }

  @ParameterizedTest
  @MethodSource("harmless")
  void thereIsNoFalseAlarm(Class<?> script) throws Exception {
    assertThat(refusedIn(Theatre.of(Marked.make(script)))).isEmpty();
  }

  static final class Flags {
    static boolean isBossDead;

    private Flags() {}
  }

  static final class Fight implements Script {
    int health = 5;

    @Override
    public void tick(Loop loop) {
      if (--health == 0) {
        Flags.isBossDead = true; // changes Flags.isBossDead
      }
    }
  }

  private static String lineOfFlag() {
    return Marked.in(Fight.class, "changes").get(0).split(" at ", -1)[1];
  }

  @Test
  void aHistoryASnapshotAndRollbackAreAllRefusedWithTheLinesToPaste() {
    List<Runnable> uses =
        List.of(
            () -> Theatre.play(Theatre.of(new Fight()).keepHistory(Duration.ofSeconds(1)), 1),
            () -> Theatre.play(Theatre.of(new Fight()).rollback(8), 1),
            () -> Theatre.play(Theatre.of(new Fight()), 1).history().snapshot());
    for (Runnable use : uses) {
      assertThatIllegalStateException()
          .isThrownBy(use::run)
          .withMessageContainingAll(
              "Flags.isBossDead is static, and a tick can assign it at " + lineOfFlag(),
              "(from Theatre.java:",
              ".saveStatics(dev.loopsmith.runtime.causes.StaticsTest.Flags.class)",
              ".unsavedStatics(dev.loopsmith.runtime.causes.StaticsTest.Flags.class)");
    }
  }

  @Test
  void verifyingFindsItAndTheGameGoesOn() {
    Fight fight = new Fight();
    List<LoopDifference> found = Theatre.verify(Theatre.of(fight), 3);

    assertThat(found).extracting(LoopDifference::path).containsExactly("Flags.isBossDead");
    assertThat(found.get(0).location()).isEqualTo(lineOfFlag());
    assertThat(fight.health).isEqualTo(2);
  }

  @Test
  void aSavedOneGoesBackAndAnUnsavedOneStays() {
    assertThat(isDeadAfterRewinding(Theatre.of(new Fight()).saveStatics(Flags.class))).isFalse();
    assertThat(isDeadAfterRewinding(Theatre.of(new Fight()).unsavedStatics(Flags.class))).isTrue();
  }

  private static boolean isDeadAfterRewinding(LoopBuilder<?> builder) {
    Flags.isBossDead = false;
    Loop loop = Theatre.play(builder.keepHistory(Duration.ofSeconds(1)), 8);
    loop.history().seek(2);
    loop.advance(0);
    return Flags.isBossDead;
  }

  @Test
  void aClassCannotBeBoth() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Theatre.of(new Fight()).saveStatics(Flags.class).unsavedStatics(Flags.class))
        .withMessageContaining("both saveStatics and unsavedStatics");
  }

  static final class Leaky implements Script {
    static int count;
    final Object reader = new java.util.StringTokenizer("a");

    @Override
    public void tick(Loop loop) {
      count++;
    }
  }

  @Test
  void oneRefusalHasTheStaticsAndTheObjects() {
    assertThatIllegalStateException()
        .isThrownBy(() -> Theatre.play(Theatre.of(new Leaky()).rollback(8), 1))
        .withMessageContainingAll("Leaky.count is static", "script.reader is a ");
  }

  @LoopConfig(name = "HookedLoop")
  static final class Hooked {
    static int a;
    static int b;
    static int c;
    static int d;
    static int outsideTicks;

    static final class Scene {
      int ticks;

      @OnStart
      void enter() {
        a++; // changes Hooked.a
      }

      @OnStop
      void leave() {
        b++; // changes Hooked.b
      }
    }

    static class Order {
      void obey() {
        c++; // changes Hooked.c
      }
    }

    @LoopPart static final Scene SCENE = new Scene();

    @OnStart
    void start() {
      outsideTicks++;
    }

    @OnInput
    void hear(Order order) {
      order.obey();
      SCENE.ticks++;
    }

    @Update(perSecond = 1)
    void think() {
      d++; // changes Hooked.d
    }

    @OnStop
    void stop() {
      outsideTicks++;
    }
  }

  @Test
  void inputsOtherRatesAndThePartsStartsAndStopsCount() {
    assertThat(refusedIn(HookedLoop.builder(new Hooked()).clock(new ManualClock())))
        .containsExactlyInAnyOrderElementsOf(Marked.in(Hooked.class, "changes"));
  }

  static final class Given implements Script {
    static int a;
    static int b;
    static int drawn;

    IntConsumer onTick;
    IntConsumer onDraw;

    static LoopBuilder<?> builder() {
      Given given = new Given();
      given.onTick = tick -> a++; // changes Given.a
      given.onDraw =
          new IntConsumer() {
            @Override
            public void accept(int tick) {
              drawn++;
            }
          };
      return Theatre.of(given);
    }

    static void setTimer(LoopTime time) {
      time.afterTicks(5, () -> b++); // changes Given.b
    }

    @Override
    public void tick(Loop loop) {
      onTick.accept(0);
    }

    @Override
    public void draw(Loop loop) {
      onDraw.accept(0);
    }
  }

  @Test
  void callbacksAndTimersThatMainGivesCount() {
    Loop loop = Given.builder().rollback(8).build();
    Given.setTimer(loop.time());

    assertThat(namedIn(catchThrowable(() -> loop.advance(0))))
        .containsExactlyInAnyOrderElementsOf(Marked.in(Given.class, "changes"));
  }

  static final class Launched implements Script {
    interface Screen {
      void update();

      void draw();
    }

    static final class Title implements Screen {
      int ticks;

      @Override
      public void update() {
        ticks++;
      }

      @Override
      public void draw() {}
    }

    static final List<IntConsumer> BUS = new ArrayList<>();
    static Screen screen;
    static int score;

    static Loop launch() {
      screen = new Title();
      BUS.add(points -> score += points); // changes Launched.score
      return Theatre.of(new Launched()).rollback(8).build();
    }

    @Override
    public void tick(Loop loop) {
      screen.update(); // changes Launched.screen
      BUS.get(0).accept(1);
    }
  }

  @Test
  void whatMainPutsIntoStaticsCounts() {
    assertThat(namedIn(catchThrowable(() -> Launched.launch().advance(0))))
        .containsExactlyInAnyOrderElementsOf(Marked.in(Launched.class, "changes"));
  }
}
