package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Carrier.play;
import static dev.loopsmith.runtime.Carrier.seek;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.state.Unsaved;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A state that cannot be read, or is too large, gives one error and is tried again later. */
class UnkeptStateTest {
  private final List<Exception> errors = new ArrayList<>();

  /** Gains an entry in the middle of each reading, as if from another thread. */
  @Unsaved
  @SuppressWarnings("serial")
  static final class Disturbed extends HashMap<Integer, String> {
    boolean isDisturbed;
    int disturbances;

    @Override
    public void forEach(BiConsumer<? super Integer, ? super String> action) {
      super.forEach(
          (key, value) -> {
            if (isDisturbed && key == 0) {
              put(++disturbances, "guest");
            }
            action.accept(key, value);
          });
    }
  }

  static final class Lobby {
    final Disturbed source = new Disturbed();
    final Map<Integer, String> players = Collections.synchronizedMap(source);

    Lobby() {
      players.put(0, "host");
    }
  }

  private Loop withHistory(Carrier<?> game) {
    return game.builder().keepHistory(Duration.ofSeconds(1)).onError(errors::add).build();
  }

  @Test
  void aMapThatChangesAsItIsReadIsNamed() {
    Carrier<Lobby> game = new Carrier<>(new Lobby(), each -> {});
    Loop loop = withHistory(game);
    play(loop, 3);
    game.load.source.isDisturbed = true;
    play(loop, 1);
    assertThat(errors).hasSize(1);
    assertThat(errors.get(0))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageStartingWith("load.players ")
        .hasMessageContainingAll("another thread", "@Unsaved")
        .hasCauseInstanceOf(ConcurrentModificationException.class);
    assertThatThrownBy(loop.history()::snapshot).hasMessageStartingWith("load.players ");
  }

  @Test
  void aReadingThatKeepsFailingIsTriedEverMoreRarely() {
    Carrier<Lobby> game = new Carrier<>(new Lobby(), each -> {});
    game.load.source.isDisturbed = true;
    play(withHistory(game), 500);
    assertThat(game.ticks).isEqualTo(500);
    assertThat(game.load.source.disturbances).isBetween(2, 10);
    assertThat(errors).hasSize(1);
  }

  @Test
  void aStateBeyondTheLimitGivesOneErrorAndTheHistoryComesBackAfterIt() {
    Carrier<byte[]> game = new Carrier<>(null, each -> {});
    Loop loop = withHistory(game);
    play(loop, 5);
    game.load = new byte[257 << 20];
    play(loop, 20);
    assertThat(errors).singleElement().asString().contains("beyond the limit", "byte[]");
    assertThat(loop.history().earliestTick()).isEqualTo(25);
    game.load = null;
    play(loop, 30);
    seek(loop, 45);
    assertThat(game.ticks).isEqualTo(45);
    assertThat(errors).hasSize(1);
  }

  @Test
  void aReplayGivesOneErrorToo(@TempDir Path folder) {
    Path file = folder.resolve("lobby.replay");
    try (Loop loop = new Carrier<>(null, each -> {}).builder().record(file).build()) {
      play(loop, 50);
    }
    Carrier<Lobby> game = new Carrier<>(new Lobby(), each -> {});
    game.load.source.isDisturbed = true;
    game.builder()
        .replay(file)
        .keepHistory(Duration.ofSeconds(1))
        .onError(errors::add)
        .build()
        .run();
    assertThat(game.ticks).isEqualTo(50);
    assertThat(errors).hasSize(1);
  }
}
