package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Carrier.play;
import static dev.loopsmith.runtime.Carrier.seek;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Objects come into reach and leave it with no walk from the roots, also in rings and while others
 * take hold of them. Each must go back while it is in reach, and be let go of once it is not.
 */
class ComingAndGoingTest {
  static final class Knot {
    final List<Knot> ties = new ArrayList<>();
    Knot link;
    int value;
  }

  private final List<WeakReference<Knot>> made = new ArrayList<>();
  private final Random random = new Random();

  private Knot newKnot() {
    Knot knot = new Knot();
    knot.value = made.size();
    made.add(new WeakReference<>(knot));
    return knot;
  }

  private static List<Knot> inReach(Knot root) {
    List<Knot> all = new ArrayList<>(List.of(root));
    Set<Knot> seen = new HashSet<>(all);
    for (int index = 0; index < all.size(); index++) {
      List<Knot> next = new ArrayList<>(all.get(index).ties);
      next.add(all.get(index).link);
      next.stream().filter(knot -> knot != null && seen.add(knot)).forEach(all::add);
    }
    return all;
  }

  private static List<Object> describe(Knot root) {
    return inReach(root).stream()
        .<Object>map(knot -> Objects.hash(knot, knot.value, knot.link, knot.ties))
        .toList();
  }

  private void change(Knot root) {
    List<Knot> all = inReach(root);
    for (int left = random.nextInt(4); left >= 0; left--) {
      Knot one = all.get(random.nextInt(all.size()));
      Knot other = all.get(random.nextInt(all.size()));
      switch (random.nextInt(all.size() > 40 ? 5 : 12)) {
        case 0 -> one.value++;
        case 1 -> one.link = null;
        case 2, 3 -> one.ties.remove(one.ties.isEmpty() ? null : one.ties.get(0));
        case 4 -> other.value--;
        case 5 -> one.link = other;
        case 6 -> one.link = newKnot();
        case 7 -> root.ties.add(newKnot());
        case 8 -> {
          Knot ring = newKnot();
          ring.link = newKnot();
          ring.link.link = ring;
          one.ties.add(ring);
        }
        case 9 -> {
          Knot between = newKnot();
          between.link = one.link;
          one.link = between;
        }
        default -> one.ties.add(0, newKnot());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void whatIsInReachGoesBackAndTheRestIsLetGo(int seed) {
    random.setSeed(seed);
    boolean[] isStill = {false};
    Knot root = newKnot();
    Carrier<Knot> game =
        new Carrier<>(
            root,
            each -> {
              if (!isStill[0]) {
                change(root);
              }
            });
    Loop loop = game.builder().keepHistory(Duration.ofMillis(200)).build();
    loop.advance(0);
    Map<Long, List<Object>> byTick = new HashMap<>(Map.of(0L, describe(root)));
    for (int round = 0; round < 1500; round++) {
      if (random.nextInt(8) == 0) {
        seek(loop, loop.time().tick() + random.nextInt(-6, 4));
        assertThat(describe(root)).as("round %d", round).isEqualTo(byTick.get(loop.time().tick()));
      } else {
        play(loop, 1);
        byTick.put(loop.time().tick(), describe(root));
      }
    }
    isStill[0] = true;
    play(loop, 12);
    System.gc();
    assertThat(made.stream().map(WeakReference::get).filter(Objects::nonNull))
        .containsExactlyInAnyOrderElementsOf(inReach(root));
    loop.close();
  }
}
