package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.InputCodec;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.rewind.journal.Effects;
import dev.loopsmith.runtime.rewind.journal.Journal;
import dev.loopsmith.runtime.rewind.state.Roots;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Routes each call of {@link LoopRollback} to the part that answers it. Any thread may call it. */
public final class Rollback implements LoopRollback {
  private final Wire wire;
  private final Play play;
  private final int window;
  private final Submissions submissions;
  private final Checksums checksums;
  private final KeptStates states;

  /** Null in a replay. */
  private final @Nullable Predictions predictions;

  private final Supervisor supervisor;

  /**
   * Puts a loop under rollback, before it starts.
   *
   * @param afterCorrection hears that other runs of the last ticks have taken their place
   * @param forgetter takes each effect of {@code whenForgotten} once its tick is final
   */
  public Rollback(
      Wire wire,
      Journal journal,
      Effects effects,
      Roots roots,
      int window,
      Runnable afterCorrection,
      Consumer<Runnable> forgetter) {
    this.wire = wire;
    play = journal.play;
    this.window = window;
    long firstTick = play.played.grids().nextTick();
    submissions = new Submissions(firstTick);
    checksums = new Checksums(firstTick);
    states = new KeptStates(roots, play.failures);
    if (journal.isReplaying()) {
      predictions = null;
      submissions.close();
      supervisor =
          new Supervisor() {
            @Override
            public void instantEnded(boolean wasTick) {
              hashReplayed(wasTick);
            }

            @Override
            public void loopEnds() {
              states.end();
            }
          };
    } else {
      predictions =
          new Predictions(
              wire,
              journal,
              effects,
              window,
              submissions,
              states,
              checksums,
              afterCorrection,
              forgetter);
      supervisor = predictions;
      play.controls.keepUpWithPeers();
    }
  }

  /** Returns what must hear of the loop's instants. */
  public Supervisor supervisor() {
    return supervisor;
  }

  /** Lets the recordings of two peers be compared. */
  private void hashReplayed(boolean wasTick) {
    long tick = play.played.grids().nextTick() - 1;
    if (wasTick && states.keepFinal(tick)) {
      checksums.add(tick, states.checksumAfter(tick));
    }
  }

  @Override
  public void submit(int player, long tick, Object input) {
    play.checkTaken(input);
    if (play.isInStep()) {
      throw new IllegalStateException(
          "An input was submitted in a tick of "
              + play.name()
              + ", so each run of that tick would submit it again. Submit from @BeforeFrame, or use send() for one that every peer makes");
    }
    submissions.add(player, tick, input);
  }

  @Override
  public void withdraw(int player, long tick) {
    if (play.isInStep()) {
      throw new IllegalStateException(
          "An input was withdrawn in a tick of "
              + play.name()
              + ", so each run of that tick would withdraw it again. Withdraw from @BeforeFrame");
    }
    submissions.withdraw(player, tick);
  }

  @Override
  public void catchUp(long tick) {
    submissions.askCatchUp(tick);
  }

  @Override
  public int window() {
    return window;
  }

  @Override
  public double ticksPerSecond() {
    return play.controls.updatesPerSecond();
  }

  @Override
  public void confirm(long tick) {
    submissions.confirm(tick);
  }

  @Override
  public long finalTick() {
    return checksums.latestTick();
  }

  @Override
  public long checksum(long tick) {
    return checksums.after(tick);
  }

  @Override
  public LoopSnapshot snapshot(long tick) {
    checksums.checkNotPassedOver(tick);
    return states.snapshotAfter(tick);
  }

  @Override
  public long rollbacks() {
    return predictions == null ? 0 : predictions.rollbacks();
  }

  @Override
  public long rerunTicks() {
    return predictions == null ? 0 : predictions.rerunTicks();
  }

  @Override
  public List<byte[]> takeSent(long tick) {
    return wire.takeSent(tick);
  }

  @Override
  public InputCodec codec() {
    return wire.codec();
  }
}
