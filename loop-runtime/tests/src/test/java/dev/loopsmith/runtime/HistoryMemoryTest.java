package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Carrier.play;
import static dev.loopsmith.runtime.Carrier.seek;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.state.Unsaved;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the past keeps alive, and what it counts. CappedHeapIT has the cases that fill a heap. */
class HistoryMemoryTest {
  /** More than a history may take, in any heap. */
  private static final int MEGABYTES_BEYOND_LIMIT = 272;

  @RegisterExtension final LogCapture log = new LogCapture();
  private final List<WeakReference<Object>> made = new ArrayList<>();

  private <T> T watched(T object) {
    made.add(new WeakReference<>(object));
    return object;
  }

  /** The loop is closed only afterwards, so that it is in reach meanwhile. */
  private long countAliveIn(Loop loop) {
    System.gc();
    long alive = made.stream().filter(object -> object.get() != null).count();
    loop.close();
    return alive;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aShortPastKeepsOnlyTheLastFewArrays(boolean inLockstep) {
    Carrier<int[]> game = new Carrier<>(null, each -> each.load = watched(new int[100]));
    Loop loop;
    if (inLockstep) {
      loop = game.builder().rollback(0).build();
      loop.rollback().confirm(50);
    } else {
      loop = game.builder().keepHistory(Duration.ofMillis(50)).build();
    }
    play(loop, 50);
    assertThat(made).hasSize(50);
    assertThat(countAliveIn(loop)).isBetween(1L, 4L);
  }

  static final class Segment {
    Segment next;
  }

  private Carrier<ArrayDeque<Segment>> snakeThatShrinks() {
    return new Carrier<>(
        new ArrayDeque<>(List.of(new Segment())),
        game -> {
          Segment head = watched(new Segment());
          game.load.getLast().next = head;
          game.load.add(head);
          while (game.load.size() > (game.ticks < 50 ? 40 : 3)) {
            game.load.remove();
          }
        });
  }

  @Test
  void aDequeThatHasShrunkLeavesNoSegmentBehind() {
    Loop loop = snakeThatShrinks().builder().keepHistory(Duration.ofMillis(100)).build();
    play(loop, 300);
    assertThat(countAliveIn(loop)).isBetween(3L, 9L);
  }

  @Test
  void aSnapshotThatTheGameHasDroppedLeavesNoSegmentBehind() {
    Loop loop = snakeThatShrinks().builder().build();
    play(loop, 10);
    assertThat(loop.history().snapshot().tick()).isEqualTo(10);
    play(loop, 300);
    assertThat(countAliveIn(loop)).isEqualTo(3);
  }

  @Unsaved
  static final class Sprite {
    final Object pixels;

    Sprite(Object pixels) {
      this.pixels = pixels;
    }
  }

  static final class Bullet {
    @Unsaved final Object look;
    int age;

    Bullet(Object look) {
      this.look = look;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"string", "left-out object", "unsaved field", "list", "buffer"})
  @Tag("full")
  void whatOnlyThePastHoldsShortensItWithOneWarning(String kind) {
    int size = 8 << 20;
    Carrier<Object> game =
        new Carrier<>(
            null,
            each ->
                each.load =
                    switch (kind) {
                      case "string" -> "€".repeat(size / 2);
                      case "left-out object" -> new Sprite(new byte[size]);
                      case "unsaved field" -> new Bullet(new byte[size]);
                      case "list" -> new Sprite(new ArrayList<>(List.of(new byte[size])));
                      default -> new Sprite(ByteBuffer.allocate(size));
                    });
    Loop loop = game.builder().keepHistory(Duration.ofSeconds(30)).build();
    play(loop, 50);
    assertThat(50 - loop.history().earliestTick()).isBetween(2L, 34L);
    assertThat(log.lines).singleElement().asString().contains("shorter than was asked");
    seek(loop, 48);
    assertThat(game.ticks).isEqualTo(48);
  }

  @Test
  void aStringThatComesAndGoesCountsOnce() {
    String[] pages = {"a".repeat(1 << 20), "b".repeat(1 << 20)};
    Carrier<String> game = new Carrier<>(null, each -> each.load = pages[each.ticks % 2]);
    assertKeepsAll(game, 300);
  }

  @Test
  void whatThePresentHoldsTooDoesNotCount() {
    String[] pages = new String[MEGABYTES_BEYOND_LIMIT / 8];
    Arrays.setAll(pages, page -> "a".repeat(4 << 20));
    Object[] book = {null, pages};
    assertKeepsAll(new Carrier<>(book, each -> book[0] = pages[each.ticks % pages.length]), 100);
  }

  @Test
  @Tag("full")
  void assetsThatAllSpritesShareDoNotCount() {
    Object assets =
        Stream.generate(() -> new byte[1 << 20]).limit(MEGABYTES_BEYOND_LIMIT).toArray();
    assertKeepsAll(new Carrier<>(null, each -> each.load = new Bullet(new Sprite(assets))), 100);
  }

  @Test
  void changedBytesAreKeptAsBytes() {
    Carrier<byte[]> game =
        new Carrier<>(new byte[1 << 20], each -> Arrays.fill(each.load, (byte) each.ticks));
    assertKeepsAll(game, 40);
  }

  private void assertKeepsAll(Carrier<?> game, int ticks) {
    Loop loop = game.builder().keepHistory(Duration.ofSeconds(30)).build();
    play(loop, ticks);
    assertThat(loop.history().earliestTick()).isZero();
    assertThat(log.lines).isEmpty();
  }
}
