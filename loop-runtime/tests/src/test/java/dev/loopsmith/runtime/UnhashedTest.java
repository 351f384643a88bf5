package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.state.Unhashed;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnhashedTest {
  @Unhashed
  static class Stopwatch {
    long nanos;
  }

  static final class LapTimer extends Stopwatch {}

  static final class Cache {
    int hits;
  }

  record Stamp(int score, @Unhashed long nanos) {}

  static final class Unit {
    int score;
    @Unhashed long nanos;
    @Unhashed int[] route;
    Stamp stamp;
    Object timer;
    Cache cache;

    void step(int noise) {
      nanos = noise;
      route = new int[noise];
      stamp = new Stamp(score, noise);
      LapTimer lap = new LapTimer();
      lap.nanos = noise;
      timer = noise % 2 == 0 ? lap : null;
      cache = new Cache();
      cache.hits = noise;
    }
  }

  private static long checksumOf(int score, int noise) {
    Bout game = new Bout();
    Unit unit = new Unit();
    unit.score = score;
    game.held = unit;
    game.inUpdate = loop -> unit.step(noise);
    Loop loop = game.builder(0).unhashed(Cache.class).build();
    loop.rollback().confirm(0);
    Bout.play(loop, 1);
    return loop.rollback().checksum(0);
  }

  @Test
  void checksumsPassOverItAndNothingElse() {
    assertThat(checksumOf(1, 1))
        .isEqualTo(checksumOf(1, 2))
        .isEqualTo(checksumOf(1, 4))
        .isNotEqualTo(checksumOf(2, 1));
  }

  @Test
  void verifyingPassesOverItAndNothingElse() {
    Quest game = new Quest();
    Unit unit = new Unit();
    int[] runs = {0};
    game.held = unit;
    game.inUpdate = loop -> unit.step(runs[0]++);
    List<LoopDifference> found = new ArrayList<>();
    Quest.play(game.builder().verify(found::add).build(), 5);
    assertThat(found).extracting(LoopDifference::path).containsExactly("held.cache.hits");
    found.clear();
    Quest.play(game.builder().unhashed(Cache.class).verify(found::add).build(), 5);
    assertThat(found).isEmpty();
  }

  @Test
  void itGoesBack() {
    Quest game = new Quest();
    Unit unit = new Unit();
    unit.step(2);
    game.held = unit;
    Loop loop = game.builder().unhashed(Cache.class).build();
    LoopSnapshot snapshot = loop.history().snapshot();
    unit.cache.hits = unit.route[0] = 7;
    unit.step(3);
    loop.history().restore(snapshot);
    assertThat(List.of((int) unit.nanos, unit.cache.hits, unit.route[0])).containsExactly(2, 2, 0);
  }

  @Test
  void theLoopsOwnStateCannotBeUnhashed() {
    assertThatThrownBy(() -> new Quest().builder().unhashed(List.class))
        .hasMessageContainingAll("narrower", "@Unhashed");
  }
}
