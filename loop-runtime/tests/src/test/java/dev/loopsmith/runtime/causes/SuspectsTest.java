package dev.loopsmith.runtime.causes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.TimeUtils;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopRandom;
import dev.loopsmith.ReplayException;
import dev.loopsmith.runtime.LogCapture;
import dev.loopsmith.state.Unsaved;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The lines that use chance or a clock, dispose of something, or explain a difference. */
@SuppressWarnings("NonFinalStaticField")
class SuspectsTest {
  @RegisterExtension final LogCapture log = new LogCapture();

  private static List<String> itemsOf(String entry) {
    return entry.lines().skip(1).map(line -> line.strip().replace(", in set-up", "")).toList();
  }

  static final class Dungeon implements Script {
    final double layout = Math.random(); // uses Math.random()
    int drops;

    @Override
    public void tick(Loop loop) {
      if (loop.time().tick() == 2207 && Math.random() < 0.01) { // uses Math.random()
        drops++;
      }
    }
  }

  @Test
  void verifyingListsTheLevelsLineAndTheRareDropsAtOnce() {
    assertThat(Theatre.verify(Theatre.of(new Dungeon()), 5)).isEmpty();

    assertThat(log.lines).singleElement().asString().contains("loop.random()", ", in set-up");
    assertThat(itemsOf(log.lines.get(0)))
        .containsExactlyInAnyOrderElementsOf(Marked.in(Dungeon.class, "uses"));
  }

  static final class Room implements Script {
    double roll;

    @Override
    public void tick(Loop loop) {
      roll = Math.random(); // uses Math.random()
    }
  }

  @Test
  void rollbackListsThemOnceForAllRoomsAndAHistoryNever() {
    Theatre.play(Theatre.of(new Room()).keepHistory(Duration.ofSeconds(1)), 2);
    assertThat(log.lines).isEmpty();

    for (int room = 0; room < 3; room++) {
      Theatre.play(Theatre.of(new Room()).rollback(4), 2);
    }
    assertThat(log.lines).hasSize(1);
    assertThat(itemsOf(log.lines.get(0))).isEqualTo(Marked.in(Room.class, "uses"));
  }

  static final class Lottery implements Script {
    double roll;

    @Override
    public void tick(Loop loop) {
      roll = Math.random(); // uses Math.random()
    }
  }

  @Test
  void aReplaysMismatchNamesThem(@TempDir Path folder) {
    Path file = folder.resolve("lottery.replay");
    try (Loop live = Theatre.play(Theatre.of(new Lottery()).rollback(4).record(file), 3)) {
      live.rollback().confirm(2);
    }

    assertThatExceptionOfType(ReplayException.class)
        .isThrownBy(Theatre.of(new Lottery()).replay(file).build()::run)
        .withMessageContainingAll("after tick 0", Marked.in(Lottery.class, "uses").get(0));
  }

  static final class Casino implements Script {
    static final Random SHARED = new Random(); // uses new Random()

    final List<Integer> deck = new ArrayList<>();
    final Array<Integer> cards = new Array<>();
    final DoubleSupplier dice = Math::random; // uses Math.random()
    @Unsaved final Random sparks = new Random();
    Object last = SHARED;

    @Override
    public void tick(Loop loop) {
      last = new Random(); // uses new Random()
      last = ThreadLocalRandom.current(); // uses ThreadLocalRandom.current()
      last = UUID.randomUUID(); // uses UUID.randomUUID()
      Collections.shuffle(deck); // uses Collections.shuffle()
      last = MathUtils.random(6); // uses MathUtils.random()
      last = MathUtils.random.nextInt(); // uses MathUtils.random
      cards.shuffle(); // uses Array.shuffle(), which can reach MathUtils.random,
      last = System.nanoTime(); // uses System.nanoTime()
      last = Instant.now(); // uses Instant.now()
      TimeUtils.nanoTime(); // uses TimeUtils.nanoTime(), which can reach System.nanoTime(),
      last = dice.getAsDouble();

      last = List.of(new Random(1), new RandomXS128(1), new LoopRandom(1), MathUtils.sin(1));
      Collections.shuffle(deck, loop.random());
      loop.time().once("sound", () -> sparks.setSeed(System.nanoTime()));
    }

    @Override
    public void draw(Loop loop) {
      sparks.setSeed(System.nanoTime());
    }
  }

  @Test
  void everyKindOfChanceAndClockIsNamedAtTheGamesOwnLine() {
    Theatre.of(new Casino()).verify(difference -> {}).build().advance(0);

    assertThat(itemsOf(log.lines.get(0)))
        .containsExactlyInAnyOrderElementsOf(Marked.in(Casino.class, "uses"));
  }

  static final class Scene implements Script {
    interface Texture extends Disposable {}

    Texture sky;
    List<StringReader> sounds = List.of();
    Texture kept;
    @Unsaved Texture overlay;

    @Override
    public void tick(Loop loop) {
      sky.dispose(); // frees Scene.sky
      sounds.forEach(StringReader::close); // frees Scene.sounds
      overlay.dispose();
      new StringReader("level").close();
      loop.time().whenForgotten(kept::dispose);
    }
  }

  @Test
  void verifyingListsWhatTicksDisposeOf() {
    Theatre.of(new Scene()).rollback(1).build().advance(0);
    assertThat(log.lines).isEmpty();

    Theatre.of(new Scene()).verify(difference -> {}).build().advance(0);
    assertThat(log.lines).singleElement().asString().contains("whenForgotten");
    assertThat(itemsOf(log.lines.get(0))).isEqualTo(Marked.in(Scene.class, "frees"));
  }

  static final class Mixed implements Script {
    static final class Ship {
      final Vector2 place = new Vector2();

      void push(double by) {
        place.add((float) by, 0);
      }
    }

    @Unsaved static int ids;

    final Ship ship = new Ship();
    final List<Double> drops = new ArrayList<>();
    @Unsaved int runs;
    double wind;
    double gust;
    int id;
    int run;
    int camera;

    static double roll() {
      return Math.random(); // explains drops[0]
    }

    @Override
    public void tick(Loop loop) {
      wind = Math.random(); // explains wind
      gust = Math.random(); // explains gust
      ship.push(Math.random()); // explains ship.place.x
      drops.add(roll());
      id = ids++; // explains id
      run = runs++; // explains run
    }

    @Override
    public void draw(Loop loop) {
      camera++; // explains camera
    }
  }

  @Test
  void eachDifferenceHasItsOwnLine() {
    List<LoopDifference> found = Theatre.verify(Theatre.of(new Mixed()), 3);

    assertThat(found)
        .map(each -> each.path().replace("script.", "") + " at " + each.location())
        .containsExactlyInAnyOrderElementsOf(Marked.in(Mixed.class, "explains"));
    assertThat(found).allMatch(each -> each.toString().contains(" at " + each.location()));
  }

  static final class Explosion implements Script {
    double a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t;

    @Override
    public void tick(Loop loop) {
      double roll = Math.random(); // uses Math.random()
      a = b = c = d = e = f = g = h = i = j = k = l = m = n = o = p = q = r = s = t = roll;
    }
  }

  @Test
  void oneRollIsOneLogEntryThatNamesItsLineOnce() {
    System.setProperty("loopsmith.verify", "true");
    try {
      Theatre.play(Theatre.of(new Explosion()), 5);
    } finally {
      System.clearProperty("loopsmith.verify");
    }

    assertThat(log.lines).hasSize(2);
    assertThat(log.lines.get(1))
        .containsOnlyOnce(Marked.in(Explosion.class, "uses").get(0))
        .contains("20 findings", "script.a was ", "script.t was ")
        .doesNotContain("HashSet");
  }
}
