package dev.loopsmith.runtime.core.pacing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.loopsmith.runtime.FramePacer;
import dev.loopsmith.runtime.ManualClock;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The adaptive strategy on modelled timers. A timer maps a park's request to its real length. */
class AdaptiveWaitTest {
  private static final long MILLI = 1_000_000;
  private static final long SECOND = 1_000_000_000;
  private static final long SPIN_NANOS = 2_000;
  private static final long COARSE_TICK = 15_625_000;

  private final ManualClock clock = new ManualClock();
  private final Random random = new Random(11);
  private LongUnaryOperator timer = this::fine;
  private long spunNanos;
  private long parks;
  private long longestParkNanos;
  private boolean coresAreBusy;
  private int offers;
  private double leastWork = 0.1;
  private final FramePacer pacer =
      new FramePacer(
          60,
          clock,
          new AdaptiveWait(clock, this::park) {
            @Override
            void spin() {
              AdaptiveWaitTest.this.spin();
            }

            @Override
            void offerCore() {
              AdaptiveWaitTest.this.offerCore();
            }
          });

  private record Outcome(double lateShare, double spinShare, double parksAFrame) {}

  private void park(long nanos) {
    parks++;
    longestParkNanos = Math.max(longestParkNanos, nanos);
    long slept = timer.applyAsLong(nanos);
    clock.advance(slept);
    if (slept == 0) {
      spin();
    }
  }

  private void spin() {
    clock.advance(SPIN_NANOS);
    spunNanos += SPIN_NANOS;
  }

  /** A busy core is not taken every time that it is offered. */
  private void offerCore() {
    clock.advance(coresAreBusy && ++offers % 3 == 0 ? 3 * MILLI : 1000);
  }

  /** A virtual machine, whose hypervisor holds up some wake-ups. */
  private LongUnaryOperator noisy(long typicalNanos, double heldShare) {
    return nanos ->
        nanos
            + (random.nextDouble() < heldShare
                ? random.nextLong(300_000, 1_500_000)
                : random.nextLong(typicalNanos * 3 / 4, typicalNanos * 5 / 4));
  }

  private long fine(long nanos) {
    return nanos + 50_000 + random.nextLong(50_000);
  }

  private LongUnaryOperator ticking(long tickNanos) {
    return nanos -> fine(nanos + tickNanos - (clock.nanoTime() + nanos) % tickNanos);
  }

  /** HotSpot cuts a park down to whole milliseconds, at least one, which then end at a tick. */
  private LongUnaryOperator windows(long tickNanos) {
    return nanos -> ticking(tickNanos).applyAsLong(Math.max(1, nanos / MILLI) * MILLI);
  }

  private long macOs(long nanos) {
    return fine(nanos + Math.min(nanos / 8, MILLI));
  }

  private Outcome play(double rate, double seconds) throws InterruptedException {
    pacer.setFramesPerSecond(rate);
    spunNanos = 0;
    parks = 0;
    longestParkNanos = 0;
    long start = clock.nanoTime();
    int frames = 0;
    int late = 0;
    for (; (double) (clock.nanoTime() - start) < seconds * SECOND; frames++) {
      pacer.awaitNextFrame();
      late += pacer.wakeErrorNanos() > 10_000 ? 1 : 0;
      clock.advance((long) ((leastWork + 0.2 * random.nextDouble()) * 1e9 / rate));
    }
    return new Outcome(
        (double) late / frames,
        (double) spunNanos / (double) (clock.nanoTime() - start),
        (double) parks / frames);
  }

  private Outcome assertSettles(double rate, long mostSpinNanosAFrame) throws InterruptedException {
    play(rate, 2);
    Outcome outcome = play(rate, 10);
    assertThat(outcome.lateShare()).isLessThan(0.03);
    assertThat(outcome.spinShare()).isLessThan((double) mostSpinNanosAFrame * rate / 1e9);
    return outcome;
  }

  private void assertSleeps(double rate) throws InterruptedException {
    play(rate, 2);
    assertThat(play(rate, 10).spinShare()).isLessThan(0.01);
  }

  @ParameterizedTest
  @ValueSource(doubles = {60, 144, 240, 1000})
  void aFineTimer(double rate) throws InterruptedException {
    assertSettles(rate, 60_000);
  }

  @ParameterizedTest
  @ValueSource(doubles = {50, 60, 144, 240})
  void aTimerThatTicksEveryMillisecond(double rate) throws InterruptedException {
    timer = ticking(MILLI);
    assertSettles(rate, 1_100_000);
  }

  @ParameterizedTest
  @CsvSource({"100, 0.1", "50, 0.3", "200, 0.2", "300, 0.1"})
  void aNoisyTimerGetsNoMoreSpinningAndNoMoreParks(long typicalMicros, double heldShare)
      throws InterruptedException {
    timer = noisy(typicalMicros * 1000, heldShare);
    Outcome outcome = play(60, 120);
    assertThat(outcome.spinShare()).isLessThan(0.006);
    assertThat(outcome.parksAFrame()).isLessThan(2.5);
    assertThat(outcome.lateShare()).as("the median frame is on time").isLessThan(0.5);
  }

  @Test
  void onBusyCoresItNapsThroughoutAndAfterThemItStops() throws InterruptedException {
    coresAreBusy = true;
    assertSettles(60, 100_000);
    assertThat(longestParkNanos).isLessThanOrEqualTo(MILLI);
    coresAreBusy = false;
    play(60, 8);
    assertThat(assertSettles(60, 60_000).parksAFrame()).isLessThan(2.5);
  }

  @ParameterizedTest
  @ValueSource(doubles = {144, 240, 360})
  void aFastLoopNapsOnBusyCoresTooAndSeldomRisksAFrameToAsk(double rate)
      throws InterruptedException {
    coresAreBusy = true;
    play(rate, 20);
    assertThat(play(rate, 60).lateShare()).isLessThan(0.002);
    assertThat(longestParkNanos).isLessThanOrEqualTo(MILLI);
    coresAreBusy = false;
    play(rate, 16);
    assertThat(assertSettles(rate, 60_000).parksAFrame()).isLessThan(1.5);
  }

  @Test
  void aTimerWithTicksCannotNapSoTheCoreIsNotOffered() throws InterruptedException {
    timer = windows(MILLI);
    coresAreBusy = true;
    play(60, 1);
    offers = 0;
    play(60, 30);
    assertThat(offers).isZero();
  }

  @Test
  void aSlowLoopOnBusyCoresNapsOnlyBeforeItsDeadline() throws InterruptedException {
    coresAreBusy = true;
    assertThat(play(1, 60).parksAFrame()).isBetween(10.0, 30.0);
    coresAreBusy = false;
    play(1, 9);
    assertThat(play(1, 10).parksAFrame()).isLessThan(5);
  }

  @Test
  void waitsThatAreTooShortToAskInDoNotEndTheNaps() throws InterruptedException {
    coresAreBusy = true;
    leastWork = 0.55;
    play(60, 20);
    play(60, 20);
    assertThat(longestParkNanos).isLessThanOrEqualTo(MILLI);
  }

  @ParameterizedTest
  @ValueSource(doubles = {300, 360})
  void onWindowsAShortWaitStillHasAPark(double rate) throws InterruptedException {
    timer = windows(MILLI);
    play(rate, 2);
    assertThat(play(rate, 10).spinShare()).isLessThan(0.45);
  }

  @Test
  void onWindowsFewFramesWithLittleToSpareAreLate() throws InterruptedException {
    timer = windows(MILLI);
    leastWork = 0.75;
    play(60, 2);
    assertThat(play(60, 30).lateShare()).isLessThan(0.03);
  }

  /** The manual's figures. */
  @ParameterizedTest
  @CsvSource({
    "Windows, 60, 5.6",
    "Windows, 144, 12",
    "Windows, 240, 19",
    "macOS, 60, 0.4",
    "macOS, 144, 0.9",
    "macOS, 240, 1.5"
  })
  void otherSystems(String system, double rate, double spinPercent) throws InterruptedException {
    timer = system.equals("macOS") ? this::macOs : windows(MILLI);
    assertThat(100 * assertSettles(rate, 1_200_000).spinShare())
        .isCloseTo(spinPercent, withinPercentage(10));
  }

  @ParameterizedTest
  @ValueSource(doubles = {20, 30, 60, 144, 1000})
  void onATimerThatTicksEveryFifteenMillisecondsItSleeps(double rate) throws InterruptedException {
    timer = windows(COARSE_TICK);
    assertSleeps(rate);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1})
  void parksThatAreCutDownToWholeMilliseconds(long leastMillis) throws InterruptedException {
    timer =
        nanos -> nanos < MILLI && leastMillis == 0 ? 0 : fine(Math.max(1, nanos / MILLI) * MILLI);
    assertSettles(60, 1_200_000);
  }

  @Test
  @Tag("java21")
  void onAVirtualThreadItNeverSpins() throws Exception {
    FutureTask<Outcome> played = new FutureTask<>(() -> play(60, 5));
    Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, played);
    assertThat(played.get().spinShare()).isZero();
  }

  @Test
  void earlyAndSpuriousWakeUps() throws InterruptedException {
    timer =
        nanos ->
            switch (random.nextInt(4)) {
              case 0 -> 0;
              case 1 -> random.nextLong(nanos);
              default -> fine(nanos);
            };
    assertSettles(60, 60_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 200})
  void oneOutlierChangesNothing(int atPark) throws InterruptedException {
    int[] parks = {0};
    timer = nanos -> ++parks[0] == atPark ? nanos + 200 * MILLI : fine(nanos);
    assertThat(play(60, 5).spinShare()).isLessThan(0.01);
    assertThat(parks[0]).isGreaterThan(atPark);
    assertSettles(60, 60_000);
  }

  @ParameterizedTest
  @ValueSource(doubles = {60, 144, 1000})
  void aTimerThatChangesInMidRun(double rate) throws InterruptedException {
    assertSettles(rate, 60_000);
    timer = ticking(MILLI);
    assertSettles(rate, 1_100_000);
    timer = windows(COARSE_TICK);
    assertSleeps(rate);
    timer = this::fine;
    assertSettles(rate, 100_000);
  }

  @Test
  void aMarginThatHasOutgrownTheWaitIsUnlearnt() throws InterruptedException {
    timer = nanos -> nanos + 200 * MILLI;
    play(60, 5);
    timer = this::fine;
    assertSettles(60, 100_000);
  }
}
