package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.core.frame.Play;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives peers the same inputs, in any order and with any delay, in random games in which every
 * feature meets rollback. For a longer run set {@code -Dmatches}, and to begin at the seed that a
 * failure names, {@code -Dmatches.from}.
 */
@Tag("random")
class PeersTest {
  private record Move(int player, long tick, Saga.Word word) {}

  private static final Executor SENDER = new ForkJoinPool(1);
  private static final List<Driving> DRIVERS = List.of(Driving.values());

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  private long predictingPeers;
  private long rollbacksOfInputs;
  private long droppedEffects;
  private long withdrawals;
  private long passedTicks;

  @Test
  @Timeout(value = 2, unit = TimeUnit.HOURS)
  void peersReachTheFinalTicksOfALoopThatHadEveryInputOnTime() throws IOException {
    long from = Long.getLong("matches.from", 0);
    for (long seed = from; seed < from + Integer.getInteger("matches", 100); seed++) {
      try {
        new Match(seed).check();
      } catch (RuntimeException | AssertionError failure) {
        throw new AssertionError("The match of seed " + seed + " failed", failure);
      }
      log.lines.removeIf(line -> line.contains("has stood before tick"));
      assertThat(log.lines).as("the log of seed %d", seed).isEmpty();
    }
    assertThat(rollbacksOfInputs).isGreaterThan(3 * predictingPeers);
    assertThat(droppedEffects).isGreaterThan(10 * predictingPeers);
    assertThat(withdrawals).isGreaterThan(predictingPeers);
    assertThat(passedTicks).isPositive();
  }

  private final class Match {
    private final long seed;
    private final Random random;
    private final Timing timing;
    private final long firstTick;
    private final int players;
    private final List<Move> moves = new ArrayList<>();
    private final Saga onTime;

    Match(long seed) {
      this.seed = seed;
      random = new Random(new SplittableRandom(seed).nextLong());
      timing = random.nextBoolean() ? Timing.FIXED : Timing.FRAME_SKIP;
      firstTick = random.nextBoolean() ? 0 : random.nextInt(1_000_000);
      players = random.nextInt(2, 5);
      onTime = newSaga();
      for (long tick = firstTick; tick <= lastTick(); tick++) {
        for (int player = 0; player < players; player++) {
          while (random.nextInt(4) == 0) {
            moves.add(new Move(player, tick, new Saga.Word(100 + moves.size())));
          }
        }
      }
    }

    /** Failures and final effects force reruns, so some matches do without. */
    private Saga newSaga() {
      Saga saga = Saga.under(timing);
      saga.throwsInSteps = seed % 2 == 0;
      saga.hasFinalEffects = seed % 3 > 0;
      return saga;
    }

    private long lastTick() {
      return firstTick + onTime.ticks;
    }

    void check() throws IOException {
      // This loop knows nothing of rollback.
      onTime.network = () -> {};
      Loop plain = onTime.build(builder -> builder.seed(seed).firstTick(firstTick));
      moves.forEach(move -> plain.sendAt(move.tick, move.word));
      plain.run();

      List<List<Long>> checksums = new ArrayList<>();
      for (int peer = 0; peer < players; peer++) {
        Path file = folder.resolve("peer.replay");
        // The first peer has every checksum, for the others to be compared with.
        boolean catchesUp = peer > 0 && random.nextInt(3) == 0;
        List<Long> ofPeer = checksumsOf(playPeer(file, catchesUp));
        for (int place = 0; catchesUp && place < ofPeer.size() - 1; place++) {
          if (ofPeer.get(place) == null) {
            ofPeer.set(place, checksums.get(0).get(place));
            passedTicks++;
          }
        }
        checksums.add(ofPeer);
        Saga replayed = newSaga();
        replayed.network = () -> {};
        boolean hashes = random.nextBoolean();
        Loop replay =
            replayed.build(builder -> (hashes ? builder.rollback(0) : builder).replay(file));
        replay.run();
        assertThat(replayed.history).isEqualTo(onTime.history);
        if (hashes) {
          checksums.add(checksumsOf(replay));
        }
        Files.delete(file);
      }
      assertThat(checksums.get(0)).doesNotHaveDuplicates().doesNotContainNull();
      assertThat(checksums).containsOnly(checksums.get(0));
    }

    private List<Long> checksumsOf(Loop loop) {
      assertThat(loop.rollback().finalTick()).isEqualTo(lastTick());
      List<Long> checksums = new ArrayList<>();
      for (long tick = firstTick; tick <= lastTick(); tick++) {
        try {
          checksums.add(loop.rollback().checksum(tick));
        } catch (IllegalArgumentException refusal) {
          assertThat(refusal).hasMessageContaining("passed over");
          checksums.add(null);
        }
      }
      return checksums;
    }

    private Loop playPeer(Path file, boolean catchesUp) {
      Saga saga = newSaga();
      saga.noise = random.nextInt(3) == 0 ? null : new Random(random.nextLong());
      int window = random.nextInt(17);
      List<LoopDifference> differences = new ArrayList<>();
      Loop loop =
          saga.build(
              builder -> {
                builder.seed(seed).firstTick(firstTick).rollback(window).record(file);
                builder.maxLagMillis(random.nextInt(3) * 200L).smoothFrames(random.nextBoolean());
                if (timing == Timing.FIXED && random.nextBoolean()) {
                  builder.framesPerSecond(random.nextDouble(5, 300));
                }
                if (random.nextInt(10) == 0) {
                  builder.verify(differences::add);
                }
              });
      Network network = new Network(loop, window, catchesUp);
      saga.network = network;
      Driving driving = DRIVERS.get(random.nextInt(DRIVERS.size()));
      driving.drive(loop, saga.clock, random.nextLong(3 * MILLI, 50 * MILLI));

      assertThat(network.furthestBeyondConfirmed).isLessThanOrEqualTo(window);
      assertThat(differences).isEmpty();
      assertThat(saga.history).isEqualTo(onTime.history);
      assertThat(saga.heardFinal).isEqualTo(saga.hasFinalEffects ? onTime.history : List.of());
      Set<String> heardOnce = new HashSet<>(saga.heardOnce);
      assertThat(heardOnce).hasSameSizeAs(saga.heardOnce);
      // Catching up silences some.
      assertThat(onTime.heardOnce).allMatch(key -> catchesUp || heardOnce.contains(key));
      assertThat(saga.parts).noneMatch(part -> part.running);
      if (window == 0) {
        assertThat(loop.rollback().rollbacks()).isZero();
        assertThat(saga.heardOnce)
            .isEqualTo(
                catchesUp
                    ? onTime.heardOnce.stream().filter(heardOnce::contains).toList()
                    : onTime.heardOnce);
      } else {
        predictingPeers++;
        rollbacksOfInputs += Math.min(network.lateMoves, loop.rollback().rollbacks());
        droppedEffects += catchesUp ? 0 : saga.heardOnce.size() - onTime.heardOnce.size();
      }
      return loop;
    }

    /** Brings the moves to one peer. Only those of one player for one tick keep their order. */
    private final class Network implements Runnable {
      private final Loop loop;
      private final Random luck = new Random(random.nextLong());
      private final int slowness = luck.nextInt(1, 40);
      private final int reach;
      private final boolean catchesUp;

      /** How far back it makes nearly every frame go, so that saving turns sparse; or 0. */
      private final int churn = luck.nextBoolean() ? 0 : luck.nextInt(1, 10);

      /** From here on frames go back less far, which sparse saving does not expect. */
      private final long churnEnd = lastTick() - luck.nextInt(20);

      /** The ticks of inputs that are yet to be withdrawn, of a player who has no others. */
      private final List<Long> strayTicks = new ArrayList<>();

      private final List<Move> onTheWay = new ArrayList<>(moves);
      private long confirmed = firstTick - 1;
      long furthestBeyondConfirmed;
      long lateMoves;

      Network(Loop loop, int window, boolean catchesUp) {
        this.loop = loop;
        this.catchesUp = catchesUp;
        reach = window + luck.nextInt(6);
      }

      @Override
      public void run() {
        long tick = loop.time().tick();
        long begun = Play.of(loop).played.grids().nextTick() - 1;
        furthestBeyondConfirmed = Math.max(furthestBeyondConfirmed, begun - confirmed);
        if (catchesUp && luck.nextInt(20) == 0) {
          loop.rollback().catchUp(tick + luck.nextInt(luck.nextBoolean() ? 4 : 600));
        }
        long churnedTick = Math.max(confirmed + 1, begun - (begun < churnEnd ? churn : 0));
        boolean churns = churn > 0 && begun < churnEnd + 3;
        if (churns && churnedTick <= begun && !Play.of(loop).isInStep()) {
          loop.rollback().submit(players, churnedTick, new Saga.Word(0));
          loop.rollback().withdraw(players, churnedTick);
        }
        while (luck.nextInt(slowness + 1) == 0) {
          if (luck.nextInt(8) == 0) {
            long strayTick = confirmed + 1 + luck.nextInt(1 + reach);
            strayTicks.add(strayTick);
            send(() -> loop.rollback().submit(players + 1, strayTick, new Saga.Word(1)));
          } else if (luck.nextInt(3) > 0 && !onTheWay.isEmpty()) {
            deliver(onTheWay.get(luck.nextInt(Math.min(onTheWay.size(), 1 + reach))), tick);
          } else {
            long allIn = onTheWay.isEmpty() ? lastTick() + 2 : onTheWay.get(0).tick - 1;
            confirmed = Math.max(confirmed, allIn - luck.nextInt(3));
            withdrawStrays();
            loop.rollback().confirm(allIn - 3);
            loop.rollback().confirm(confirmed);
          }
        }
      }

      private void withdrawStrays() {
        for (long tick : strayTicks) {
          send(() -> loop.rollback().withdraw(players + 1, tick));
          withdrawals++;
        }
        strayTicks.clear();
      }

      /** It may come in the middle of a step, as only another thread's call can. */
      private void send(Runnable call) {
        CompletableFuture.runAsync(call, SENDER).join();
      }

      private void deliver(Move chosen, long tick) {
        Move move =
            onTheWay.stream()
                .filter(other -> other.player == chosen.player && other.tick == chosen.tick)
                .findFirst()
                .orElseThrow();
        onTheWay.remove(move);
        lateMoves += move.tick < tick ? 1 : 0;
        send(() -> loop.rollback().submit(move.player, move.tick, move.word));
      }
    }
  }
}
