package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.loopsmith.Loop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The final states of all loops share one budget. */
@Tag("full")
class SharedFinalStatesTest {
  private static final long BUDGET = Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 8);

  /** Returns a loop that has run 250 final ticks, each of which changes so many bytes. */
  private static Loop played(long bytes) {
    Carrier<long[]> game =
        new Carrier<>(new long[(int) (bytes / 8)], each -> Arrays.fill(each.load, each.ticks + 1));
    Loop loop = game.builder().rollback(8).build();
    loop.rollback().confirm(10_000);
    Carrier.play(loop, 250);
    return loop;
  }

  private static Loop heavy() {
    return played(BUDGET / 300);
  }

  private static int keptBy(Loop loop) {
    long latest = loop.rollback().finalTick();
    int kept = 240;
    for (; kept > 0; kept--) {
      long tick = latest - kept + 1;
      if (catchThrowable(() -> loop.rollback().snapshot(tick)) == null) {
        break;
      }
    }
    return kept;
  }

  /** A loop is heard of a little after it is collected. */
  private static void assertGetsAllBack(Loop loop) {
    for (int attempt = 0; attempt < 10 && keptBy(loop) < 240; attempt++) {
      System.gc();
      Carrier.play(loop, 240);
    }
    assertThat(keptBy(loop)).isEqualTo(240);
  }

  @Test
  void heavyLoopsShareEquallyEvenIfIdleAndGiveWayOnceEnded() {
    try (Loop light = played(80);
        Loop first = heavy()) {
      assertGetsAllBack(first);
      List<Loop> others = List.of(heavy(), heavy(), heavy());
      assertThat(keptBy(first)).isBetween(50, 90);
      assertThat(others).allSatisfy(loop -> assertThat(keptBy(loop)).isBetween(50, 90));
      assertThat(keptBy(light)).isEqualTo(240);

      others.forEach(Loop::close);
      Carrier.play(first, 240);
      assertThat(keptBy(first)).isEqualTo(240);
      assertThat(others).allSatisfy(loop -> assertThat(keptBy(loop)).isBetween(1, 20));
    }
  }

  @Test
  void aLoopThatIsDroppedWithoutEndingGivesItsShareBack() {
    try (Loop first = heavy()) {
      List<Loop> others = new ArrayList<>(List.of(heavy()));
      assertThat(keptBy(first)).isLessThan(240);
      assertThat(keptBy(others.remove(0))).isPositive();
      assertGetsAllBack(first);
    }
  }
}
