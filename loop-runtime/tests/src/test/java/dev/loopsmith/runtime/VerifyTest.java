package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Quest.play;
import static dev.loopsmith.runtime.Quest.send;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.Quest.Order;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyTest {
  private static int nextId;

  @RegisterExtension final LogCapture log = new LogCapture();

  private final Quest game = new Quest();
  private final List<LoopDifference> found = new ArrayList<>();
  private final Loop loop = game.builder().verify(found::add).build();

  record Spot(int x, String name) {}

  private List<String> summary() {
    return found.stream()
        .map(each -> each.tick() + " " + each.path() + " " + each.expected() + " " + each.actual())
        .toList();
  }

  @Test
  void aSoundGameHasNoDifferencesAndPlaysAsWithoutVerifying() {
    Quest plain = new Quest();
    Loop twin = plain.builder().build();
    game.inUpdate =
        running ->
            game.held =
                List.of(
                    new Spot(1, "a" + game.ticks),
                    new HashSet<>(List.of(new Quest.Enemy(), new Quest.Enemy())),
                    Map.of(new Spot(1, "b"), 1, new Spot(2, "b"), 2),
                    new Object());
    for (Order order :
        List.of(
            Order.POWER,
            Order.SAVE,
            Order.SPAWN,
            Order.KILL,
            Order.NEXT_LEVEL,
            Order.LOAD,
            Order.NEXT_LEVEL)) {
      for (Loop each : List.of(loop, twin)) {
        send(each, order);
        play(each, 12);
      }
    }
    assertThat(found).isEmpty();
    assertThat(List.of(game.ticks, game.luck, game.level.waves))
        .containsExactly(plain.ticks, plain.luck, plain.level.waves);
    assertThat(loop.metrics().updates()).isEqualTo(91);
  }

  static Stream<LongSupplier> hiddenSources() {
    return Stream.of(System::nanoTime, () -> (long) (Math.random() * 1e15), () -> nextId++);
  }

  @ParameterizedTest
  @MethodSource("hiddenSources")
  void aTickThatReadsWhatIsNoStateIsNamedOnceForAllObjects(LongSupplier source) {
    play(loop, 3);
    game.inUpdate =
        running ->
            game.level.enemies.forEach(enemy -> enemy.hitbox.x = (double) source.getAsLong());
    play(loop, 20);
    assertThat(found).hasSize(1);
    assertThat(found.get(0).path()).isEqualTo("level.enemies[0].hitbox.x");
    assertThat(found.get(0).isOutsideTick()).isFalse();
    assertThat(found.get(0).toString()).contains("wall clock", "loop.random()");
    assertThat(game.ticks).isEqualTo(23);
  }

  @Test
  void aChangeInRenderIsNamedAsOutsideATickAndKept() {
    play(loop, 3);
    game.inRender = running -> game.level.enemies.get(1).hitbox.x += 0.5;
    play(loop, 4);
    assertThat(summary()).containsExactly("4 level.enemies[1].hitbox.x 4.0 4.5");
    assertThat(found.get(0).isOutsideTick()).isTrue();
    assertThat(found.get(0).toString()).contains("@Render", "@Unsaved");
    assertThat(game.level.enemies.get(1).hitbox.x).isEqualTo(9);
  }

  @Test
  void theLoopsOwnStateIsWatchedButARateFromOutsideIsRecorded() {
    play(loop, 1);
    loop.setUpdatesPerSecond(100);
    loop.random().nextInt();
    loop.time().afterTicks(99, () -> {});
    play(loop, 1);
    assertThat(found)
        .extracting(LoopDifference::path)
        .containsExactly("loop.timers", "loop.random()");
  }

  @SuppressWarnings("UnnecessaryStringBuilder") // They are what is compared.
  static Stream<Arguments> pairs() {
    Quest.Enemy enemy = new Quest.Enemy();
    return Stream.of(
        Arguments.of(new long[] {1, 1L << 40}, new long[] {1, 2}, "held[1] 1099511627776 2"),
        Arguments.of(new int[1], new int[2], "held of size 1 of size 2"),
        Arguments.of(new Spot(1, "a"), new Spot(1, "b\n"), "held.name \"a\" \"b\\n\""),
        Arguments.of(List.of(1, 2), List.of(1, 3), "held[1] 2 3"),
        Arguments.of(
            new HashMap<>(Map.of("k", 1)), new HashMap<>(Map.of("k", 2)), "held[\"k\"] 1 2"),
        Arguments.of(
            new HashSet<>(Set.of(1, 2)), new HashSet<>(Set.of(3, 4)), "held has 1 lacks it"),
        Arguments.of(new StringBuilder("ab"), new StringBuilder("a"), "held \"ab\" \"a\""),
        Arguments.of(Timing.FIXED, null, "held FIXED null"),
        Arguments.of(
            new Object[] {enemy, enemy},
            new Object[] {new Quest.Enemy(), new Quest.Enemy()},
            "held[1] a dev.loopsmith.runtime.Quest$Enemy another dev.loopsmith.runtime.Quest$Enemy"));
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void eachKindOfValueIsSpeltAndTheFirstRunCounts(Object first, Object second, String expected) {
    game.inUpdate = running -> game.held = running.time().isRerun() ? second : first;
    play(loop, 3);
    assertThat(summary()).containsExactly("0 " + expected);
    assertThat(game.held).isSameAs(first);
  }

  @Test
  void theOrderOfAHashSetOfNewPlainObjectsIsCaught() {
    game.inUpdate =
        running -> {
          List<Quest.Enemy> made = Stream.generate(Quest.Enemy::new).limit(20).toList();
          game.held = made.indexOf(new HashSet<>(made).iterator().next());
        };
    play(loop, 50);
    assertThat(found).singleElement().asString().contains("held was", "order of a HashSet");
  }

  @Test
  void whatCannotBeSavedIsNamedAndTheGameGoesOn() {
    game.held = new Object[] {new SplittableRandom(), new SplittableRandom()};
    play(loop, 5);
    assertThat(summary())
        .containsExactly("0 held[0] something that can be saved a java.util.SplittableRandom");
    assertThat(game.ticks).isEqualTo(5);
  }

  @Test
  void aRefusedGeneratorIsNamedButSpoilsNeitherARecordingNorItsReplay(@TempDir Path folder) {
    Path file = folder.resolve("dice.replay");
    List<Quest> games = Stream.generate(Quest::new).limit(3).toList();
    for (Quest each : games) {
      SplittableRandom dice = new SplittableRandom(1);
      each.held = dice;
      each.inUpdate = running -> each.luck += dice.nextInt();
    }
    try (Loop recording = games.get(0).builder().record(file).verify(found::add).build()) {
      play(recording, 9);
    }
    games.get(1).builder().replay(file).build().run();
    games.get(2).builder().replay(file).verify(found::add).build().run();
    assertThat(found).extracting(LoopDifference::path).containsExactly("held", "held");
  }

  @Test
  void eachSoundPlaysOnceWhicheverRunCausesIt() {
    List<String> heard = new ArrayList<>();
    game.inUpdate =
        running -> {
          LoopTime time = running.time();
          if (time.tick() < 2) {
            time.once("both", () -> heard.add("both"));
            time.whenFinal(() -> heard.add("final"));
            running.execute(() -> heard.add("task"));
            if (time.isRerun()) {
              time.once("late", () -> heard.add("late"));
              throw new IllegalStateException("only in the second run");
            }
          }
        };
    play(loop, 4);
    assertThat(heard)
        .containsExactly("both", "final", "task", "late", "both", "final", "task", "late");
  }

  @Test
  void thePropertyLogs() {
    Quest other = new Quest();
    other.inRender = running -> other.powered = true;
    try {
      System.setProperty("loopsmith.verify", "true");
      play(other.builder().build(), 3);
      System.setProperty("loopsmith.verify", "yes");
      assertThatThrownBy(other.builder()::build).hasMessageContaining("true or false");
    } finally {
      System.clearProperty("loopsmith.verify");
    }
    assertThat(log.lines).singleElement().asString().contains("powered changed from false to true");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void whatAnotherThreadAddsIsOneFindingAndIsNeverLost(boolean isQueue) {
    Collection<Integer> mail =
        isQueue ? new ConcurrentLinkedQueue<>() : ConcurrentHashMap.newKeySet();
    List<Integer> read = new ArrayList<>();
    AtomicInteger sent = new AtomicInteger();
    Runnable post = () -> CompletableFuture.runAsync(() -> mail.add(sent.getAndIncrement())).join();
    game.held = List.of(mail, read);
    game.inUpdate =
        running -> {
          post.run();
          read.addAll(mail);
          mail.clear();
        };
    game.inRender = running -> post.run();
    List<LoopDifference> findings = new ArrayList<>();
    play(game.builder().verify(findings::add).build(), 10);
    read.addAll(mail);
    assertThat(read).hasSize(sent.get()).doesNotHaveDuplicates();
    assertThat(findings).extracting(LoopDifference::path).containsExactly("held[0]");
    assertThat(findings.get(0).toString()).contains("Another thread", "send inputs");
  }

  @Test
  void aConcurrentQueueIsAFindingEvenIfNothingIsAddedToIt() {
    game.held = new ConcurrentLinkedQueue<>();
    List<LoopDifference> findings = new ArrayList<>();
    play(game.builder().verify(findings::add).build(), 3);
    assertThat(findings).extracting(LoopDifference::path).containsExactly("held");
  }
}
