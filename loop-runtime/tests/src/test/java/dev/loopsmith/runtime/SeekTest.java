package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Quest.play;
import static dev.loopsmith.runtime.Quest.send;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.Quest.Order;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SeekTest {
  @RegisterExtension final LogCapture log = new LogCapture();

  private final Quest game = new Quest();
  private Loop loop = game.builder().keepHistory(Duration.ofSeconds(1)).build();
  private LoopHistory history = loop.history();

  private long seek(long tick) {
    long reached = history.seek(tick);
    loop.advance(0);
    assertThat(loop.time().tick()).isEqualTo(reached);
    assertThat((long) game.ticks).isEqualTo(reached);
    return reached;
  }

  private List<Long> reach() {
    return List.of(history.earliestTick(), history.latestTick());
  }

  @Test
  void laterTicksStayUntilATickIsRunAndNoHookRuns() {
    play(loop, 70);
    send(loop, Order.NEXT_LEVEL);
    play(loop, 9);
    game.calls.clear();
    game.inUpdate = running -> game.calls.add("update");
    assertThat(List.of(seek(Long.MIN_VALUE), seek(Long.MAX_VALUE), seek(40)))
        .containsExactly(30L, 80L, 40L);
    assertThat(reach()).containsExactly(30L, 80L);
    assertThat(loop.time().seconds()).isEqualTo(0.8);
    assertThat(game.calls).isEmpty();
    play(loop, 1);
    assertThat(reach()).containsExactly(30L, 41L);
  }

  @Test
  void theTickThatWasPromisedIsStillThereAtTheNextFrame() {
    play(loop, 60);
    long[] promised = {-1};
    game.inUpdate = running -> promised[0] = promised[0] < 0 ? history.seek(0) : promised[0];
    loop.advance(10 * Quest.TICK);
    loop.advance(0);
    assertThat(List.of(promised[0], loop.time().tick())).containsExactly(10L, 10L);
  }

  @Test
  void aQuickLoadKeepsTheTicksThatLedToItAndNoOthers() {
    play(loop, 9);
    send(loop, Order.SAVE);
    LoopSnapshot first = game.saved;
    play(loop, 10);
    send(loop, Order.LOAD);
    assertThat(reach()).containsExactly(0L, 10L);
    seek(5);
    play(loop, 20);
    history.restore(first);
    assertThat(reach()).containsExactly(10L, 10L);
    play(loop, 3);
    assertThat(seek(0)).isEqualTo(10);
  }

  @ParameterizedTest
  @EnumSource
  void timeGoesOnEvenlyAfterASeekAtTheRateOfThatTick(Timing timing) {
    TwoRates rates = TwoRates.under(timing);
    loop =
        rates
            .builder()
            .unsaved(Consumer.class, Random.class)
            .updatesPerSecond(50)
            .keepHistory(Duration.ofSeconds(9))
            .build();
    play(loop, 50);
    loop.setUpdatesPerSecond(100);
    play(loop, 50);
    loop.history().seek(25);
    play(loop, 10);
    assertThat(loop.time().tick()).isEqualTo(35);
    assertThat(loop.time().seconds()).isCloseTo(0.7, within(1e-9));
    assertThat(loop.metrics().gameTime().toMillis()).isEqualTo(2200);
    assertThat(loop.metrics().droppedTime()).isZero();
  }

  @Test
  void aFollowedClockDoesNotUndoASeek() {
    long[] song = {0};
    loop = game.builder().follow(() -> song[0]).keepHistory(Duration.ofSeconds(9)).build();
    for (int frame = 0; frame < 200; frame++) {
      song[0] += Quest.TICK;
      loop.advance(Quest.TICK);
      if (frame == 149) {
        loop.history().seek(0);
      }
    }
    assertThat(game.ticks).isBetween(49, 50);
  }

  @Test
  void aFullHistoryMakesNoGarbage() {
    game.held = List.of(new HashMap<>(Map.of(1, 2)), new HashSet<>(Set.of(1)), new AtomicLong());
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int stretch = 0; stretch < 6; stretch++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      play(loop, 500);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  @Test
  void beyondItsMemoryTheHistoryIsShorterAndSaysSoOnce() {
    loop = game.builder().keepHistory(Duration.ofHours(1)).build();
    history = loop.history();
    game.inUpdate = running -> game.held = new byte[4 << 20];
    play(loop, 60);
    assertThat(history.latestTick() - history.earliestTick()).isBetween(1L, 32L);
    assertThat(seek(0)).isPositive();
    assertThat(log.lines).singleElement().asString().contains("shorter than was asked");
  }

  @Test
  void whatCannotBeSavedStopsTheLoopOrIsReportedOnce() {
    game.inUpdate = running -> game.held = new SplittableRandom();
    assertThatThrownBy(() -> play(loop, 1))
        .hasMessageContaining("held is a java.util.SplittableRandom");

    List<Exception> failures = new ArrayList<>();
    loop = game.builder().keepHistory(Duration.ofSeconds(1)).onError(failures::add).build();
    play(loop, 5);
    assertThat(failures).hasSize(1);
  }

  @Test
  void thePropertyKeepsAHistory() {
    try {
      System.setProperty("loopsmith.history", " 0.1 ");
      loop = game.builder().build();
      System.setProperty("loopsmith.history", "1m");
      assertThatThrownBy(game.builder()::build).hasMessageContaining("a number of seconds");
    } finally {
      System.clearProperty("loopsmith.history");
    }
    history = loop.history();
    play(loop, 20);
    assertThat(reach()).containsExactly(15L, 20L);
  }
}
