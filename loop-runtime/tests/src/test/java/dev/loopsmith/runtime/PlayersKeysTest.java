package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Relay.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Feeds and input states in loops that have a protocol. */
class PlayersKeysTest {
  private static final int KEY = 7;

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;
  private final Couch game = new Couch();
  private final Relay relay = new Relay(3);
  private final Relay otherRelay = new Relay(1);
  private final List<Loop> loops = new ArrayList<>();

  @LoopConfig(name = "CouchLoop", updatesPerSecond = 50)
  static final class Couch {
    @LoopPart(order = -3)
    InputState first;

    @LoopPart(order = -2)
    InputState second;

    @LoopPart(order = -1)
    InputState all;

    final List<String> edges = new ArrayList<>();

    void seat() {
      Supplier<InputState> forAll = InputState::new;
      first = new InputState(0);
      second = new InputState(1);
      all = forAll.get();
    }

    @OnInput
    void obey(String order, LoopTime time) {
      if (order.equals("seat")) {
        seat();
      } else if (order.equals("pause")) {
        time.of(first).pause();
        time.of(second).pause();
        time.of(all).pause();
      }
    }

    @Update
    void update() {
      note("first", first);
      note("second", second);
      note("all", all);
    }

    private void note(String name, InputState state) {
      if (state != null && (state.wasPressed(KEY) || state.wasButtonPressed(1))) {
        edges.add(name + " down");
      }
      if (state != null && (state.wasReleased(KEY) || state.wasButtonReleased(1))) {
        edges.add(name + " up");
      }
    }

    List<Boolean> held() {
      return List.of(first.isDown(KEY), second.isDown(KEY), all.isDown(KEY));
    }

    LoopBuilder<CouchLoop> builder() {
      return CouchLoop.builder(this).clock(new ManualClock());
    }
  }

  @AfterEach
  void close() {
    loops.forEach(Loop::close);
  }

  private InputFeed join(LoopBuilder<CouchLoop> builder, Relay through) {
    Loop loop = builder.protocol(through).build();
    loops.add(loop);
    return new InputFeed(loop);
  }

  private List<InputFeed> joinTwo(LoopBuilder<CouchLoop> builder, boolean isSeated) {
    Couch other = new Couch();
    if (isSeated) {
      game.seat();
      other.seat();
    }
    Relay.connect(relay, otherRelay);
    List<InputFeed> feeds = List.of(join(builder, relay), join(other.builder(), otherRelay));
    frames(1);
    return feeds;
  }

  private void frames(int count) {
    play(count, loops.toArray(new Loop[0]));
  }

  private void assertPeersAgree() {
    long tick = loops.get(0).rollback().finalTick();
    assertThat(loops.get(0).rollback().rollbacks()).isPositive();
    assertThat(loops.get(0).rollback().checksum(tick))
        .isEqualTo(loops.get(1).rollback().checksum(tick));
  }

  @Test
  void aFeedMergesMovesDropsRepeatsAndKeepsItsOrderWithSends() {
    InputFeed feed = join(game.builder(), relay);
    frames(1);
    loops.get(0).setSpeed(0);
    feed.key(KEY, true);
    feed.key(KEY, true);
    loops.get(0).send("word");
    feed.pointer(1, 1, 0);
    feed.pointer(2, 2, 0);
    feed.keyAt(KEY, 1, false);
    frames(2);

    assertThat(relay.taken)
        .containsExactly(
            new KeyChange(KEY, true),
            "word",
            new PointerChange(2, 2, 0),
            new KeyChange(KEY, false));
    assertThat(relay.asked).containsExactly("word");
  }

  @Test
  void aFeedKeepsOnlyTheDifferenceBeforeTheStartAndInAPause() {
    InputFeed feed = join(game.builder(), relay);
    feed.key(1, true);
    feed.key(KEY, true);
    feed.key(1, false);
    frames(1);
    loops.get(0).pause();
    feed.key(2, true);
    frames(1);
    feed.releaseAll();
    loops.get(0).resume();
    frames(1);

    assertThat(relay.taken).containsExactly(new KeyChange(KEY, true), new KeyChange(KEY, false));
  }

  @Test
  void aFullQueueLosesNoRelease() {
    Loop loop = game.builder().protocol((own, elapsed) -> {}).build();
    loops.add(loop);
    InputFeed feed = new InputFeed(loop);
    assertThat(loop.rollback().takeSent(0)).isEmpty();
    for (int sent = 0; sent < 10_000; sent++) {
      loop.send("word");
    }
    feed.key(KEY, true);
    for (int taps = 0; taps < 4000; taps++) {
      feed.key(1, taps % 2 == 0);
    }
    feed.key(KEY, false);

    assertThat(loop.rollback().takeSent(1))
        .map(loop.rollback().codec()::decode)
        .hasSizeLessThan(11_010)
        .contains(new KeyChange(KEY, false));
  }

  @Test
  void onePlayersReleaseLeavesAnothersKeyDown() {
    List<InputFeed> feeds = joinTwo(game.builder(), true);
    feeds.get(0).key(KEY, true);
    frames(1);
    feeds.get(1).key(KEY, true);
    frames(1);
    feeds.get(0).key(KEY, false);
    frames(8);
    assertThat(game.held()).containsExactly(false, true, true);

    feeds.get(1).key(KEY, false);
    frames(8);
    assertThat(game.edges)
        .containsExactly(
            "first down", "all down", "second down", "first up", "second up", "all up");
    assertPeersAgree();
  }

  @Test
  void eachPlayerHasAPointer() {
    List<InputFeed> feeds = joinTwo(game.builder(), true);
    feeds.get(1).pointer(5, 5, 1);
    frames(1);
    feeds.get(0).pointer(9, 9, 0);
    frames(8);

    assertThat(List.of(game.first.pointerX(), game.second.pointerX(), game.all.pointerX()))
        .containsExactly(9.0, 5.0, 9.0);
    assertThat(game.edges).containsExactly("second down", "all down");
    assertThat(game.all.isButtonDown(1)).isTrue();
  }

  @Test
  void statesThatStartLateOrArePausedHaveTheirPlayersKeysAlsoInAReplay() {
    Path file = folder.resolve("couch.replay");
    List<InputFeed> feeds = joinTwo(game.builder().record(file), false);
    feeds.get(1).key(KEY, true);
    frames(2);
    loops.get(0).send("seat");
    frames(8);
    assertThat(game.held()).containsExactly(false, true, true);

    loops.get(0).send("pause");
    frames(1);
    feeds.get(0).key(KEY, true);
    feeds.get(1).key(KEY, false);
    frames(8);
    assertThat(game.held()).containsExactly(true, false, true);
    assertThat(game.edges).isEmpty();
    assertPeersAgree();

    close();
    Couch again = new Couch();
    try (Loop replay = again.builder().replay(file).build()) {
      play(40, replay);
    }
    assertThat(again.held()).isEqualTo(game.held());
  }

  @Test
  void peersWithDifferentRollbacksStayTogether() {
    List<InputFeed> feeds = joinTwo(game.builder(), true);
    Random random = new Random(29);
    for (int frame = 0; frame < 100; frame++) {
      feeds.get(random.nextInt(2)).key(KEY + random.nextInt(3), random.nextBoolean());
      feeds.get(random.nextInt(2)).pointer(frame, 0, random.nextInt(4));
      frames(1);
    }
    feeds.forEach(InputFeed::releaseAll);
    frames(8);

    assertPeersAgree();
    assertThat(game.held()).containsOnly(false);
    assertThat(relay.taken).hasOnlyElementsOfTypes(KeyChange.class, PointerChange.class);
  }

  @Test
  void inAPlainLoopEveryKeyIsPlayerZeros() {
    game.seat();
    loops.add(game.builder().build());
    new InputFeed(loops.get(0)).key(KEY, true);
    frames(1);

    assertThat(game.held()).containsExactly(true, false, true);
    assertThatIllegalArgumentException().isThrownBy(() -> new InputState(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> new InputState(256));
  }
}
