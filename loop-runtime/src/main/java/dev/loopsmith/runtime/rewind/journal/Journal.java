package dev.loopsmith.runtime.rewind.journal;

import dev.loopsmith.runtime.core.control.Inputs;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.core.played.Grids;
import java.util.Collections;
import java.util.List;

/**
 * Remembers what the played state does not decide of the last instant, so that it can be run again.
 * This one is a live game's, whose inputs and rates come from the loop's callers. For the loop's
 * thread.
 */
public class Journal implements Supervisor {
  /** Stands for the moment that a jump goes to, if the game's own {@code restore} made it. */
  public static final long BY_THE_GAME = -1;

  public final Play play;
  protected final Grids grids;

  /** The last tick's inputs from outside, with {@link Inputs#OWN} wherever a step's came first. */
  protected List<Object> lastInputs = Collections.emptyList();

  /** The instants of other rates since the last tick or change of rate. */
  protected long steps;

  protected long moments;

  /** Where the last instant ended if it was a tick; else infinity. */
  private double lastEndNanos;

  private Past past = new Past();

  /** Of the history's latest state, which after a seek is not the present one. */
  private Past latestKept = past;

  public Journal(Play play) {
    this.play = play;
    grids = play.played.grids();
  }

  @Override
  public void rateChanged(double perSecond) {
    steps = 0;
  }

  @Override
  public boolean instantBegins(boolean isTick) {
    lastEndNanos = isTick ? grids.main().reachedNanos() : Double.POSITIVE_INFINITY;
    steps = isTick ? 0 : steps + 1;
    moments += isTick ? 1 : 0;
    return true;
  }

  @Override
  public boolean givesInputs(long tick) {
    lastInputs = play.inputs.collect(tick);
    return true;
  }

  /** Gives the last tick its inputs a second time. */
  public final void repeatInputs(long tick) {
    play.inputs.repeat(tick, lastInputs);
  }

  /** Like {@link #givenEndNanos}, to take the last instant again. */
  final double lastEndNanos() {
    return lastEndNanos;
  }

  /** Says that what comes up to the end of this tick is final, and that the rest may be dropped. */
  public void settle(long tick) {}

  /** Takes the checksum of the state after the last tick that was settled, which has ended. */
  public void madeFinal(long checksum) {}

  /** Drops what has come since the end of the tick before this one. */
  public void dropFrom(long tick) {
    play.inputs.dropDue();
  }

  /**
   * Takes note that the played state has been put back, and has the loop go on from there.
   *
   * @param toMoment the moment whose state a seek went to, or {@link #BY_THE_GAME}
   */
  public void jumped(long toMoment) {
    play.resumePacing();
    play.stepper.noteJump();
    if (toMoment != BY_THE_GAME) {
      past = pastOfSought(toMoment);
    }
    play.inputs.jumpTo(grids.nextTick());
    moments++;
  }

  /** Returns the past of the present state. */
  public final Past past() {
    return past;
  }

  public final void setPast(Past newPast) {
    past = newPast;
  }

  /** Takes note that the history has been given the present state, in place of any later ones. */
  public void noteKept() {
    past.keepAt(moments);
    latestKept = past;
  }

  /** Returns the past of the state that a seek has just gone to. */
  protected Past pastOfSought(long moment) {
    return latestKept.asOf(moment);
  }

  /**
   * Returns what a past has in common with those of all the states that a seek may go to.
   *
   * @param earliestMoment that of a live game's first such state, or negative if it has none
   */
  public Past sharedWithKept(Past other, long earliestMoment) {
    return earliestMoment < 0 ? other : other.sharedWith(latestKept.asOf(earliestMoment));
  }

  /** Returns how many ticks and jumps there have been, which tells one state from all others. */
  public final long moments() {
    return moments;
  }

  /** Returns whether a replay has made one of its recording's jumps since the last call. */
  public boolean takeRecordedJump() {
    return false;
  }

  /** Returns whether a replay has seeks, which need a history to follow them. */
  public boolean needsHistory() {
    return false;
  }

  /** Returns whether it replays a recording with whole-state checksums, as under rollback. */
  public boolean hasRecordedStates() {
    return false;
  }

  public boolean isRecording() {
    return false;
  }
}
