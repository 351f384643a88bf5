package dev.loopsmith.runtime.core.journal;

import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.core.played.InputQueue;
import dev.loopsmith.runtime.core.played.PlayedState;
import dev.loopsmith.runtime.core.time.Timeline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Says what comes next, and gives each tick its inputs. It remembers what the played state does not
 * decide of the last instant, so that it can be run again. Any thread may send or ask for a rate.
 * The rest is for the thread that owns the loop.
 */
public abstract class Journal {
  /** What to do about the next instant. */
  public enum Answer {
    /** Run it when its time has come. */
    RUN,
    /** Leave it to a later frame, as lateness. */
    WAIT,
    END
  }

  /** Stands for the end of a measured tick that is still for the pacing to choose. */
  public static final double UNDECIDED = Double.NaN;

  /** Stands for the moment that a jump goes to, if the game's own {@code restore} made it. */
  public static final long BY_THE_GAME = -1;

  /** Among a tick's inputs, the place of the next that a step sent. */
  protected static final Object OWN_INPUT = new Object();

  private static final InputSource[] NO_SOURCES = {};

  private final PlayedState played;
  private final Timeline timeline;
  private final Controls controls;
  private final Inputs inputs;

  /** The last tick's inputs from outside. */
  private final List<Object> logged = new ArrayList<>(0);

  /** Where the last instant ended if it was a tick; else infinity. */
  private double lastEndNanos;

  private long steps;
  private long moments;

  /** The inputs of the tick under way that are still to be delivered. */
  private final ArrayDeque<Object> due = new ArrayDeque<>(0);

  private final ArrayDeque<Object> given = new ArrayDeque<>(0);
  private final Consumer<Object> fromSources = given::add;
  private volatile InputSource[] sources = NO_SOURCES;
  private long waitingTick = Long.MAX_VALUE;
  private boolean again;
  private boolean paced = true;

  protected Journal(PlayedState played, Timeline timeline, Controls controls) {
    this.played = played;
    this.timeline = timeline;
    this.controls = controls;
    inputs = new Inputs(played);
  }

  /** Makes the changes of rate that come before a new instant. Returns false if there is none. */
  protected abstract boolean prepareNew();

  /** Adds a new tick's inputs from outside through {@link #addInput}. */
  protected abstract void beginNewTick(long tick);

  /**
   * Like {@link #beginNewTick}, for the tick that would have come after the last. Returns whether
   * the inputs are to be delivered.
   */
  protected abstract boolean beginEnd(long tick, boolean delivers);

  protected void beginNewStep() {}

  protected void endNewTick(long tick) {}

  /** Returns whether the ticks are a recording's, so that nothing from outside counts. */
  public boolean isReplaying() {
    return false;
  }

  public boolean needsHistory() {
    return false;
  }

  public boolean isRecording() {
    return false;
  }

  /** Takes note of a frame's real time, before it runs. */
  public void beginFrame(long realNanos) {}

  /** Takes note that a control was set, by the game's own steps or start hooks if it is own. */
  public void controlChanged(boolean own) {}

  public void close() {}

  /** Makes any changes of rate that come first, and says what to do about the next instant. */
  public final Answer next() {
    if (!prepareNew()) {
      return Answer.END;
    }
    return played.grids().nextTick() >= waitingTick ? Answer.WAIT : Answer.RUN;
  }

  /** Makes any changes of rate that come before an instant that the pacing does not hear of. */
  public final void prepareUnpaced() {
    paced = false;
    prepareNew();
    paced = true;
  }

  /** Says that what comes up to the end of this tick is final, and that the rest may be dropped. */
  public void settle(long tick) {}

  /** Drops what has come since the end of the tick before this one. */
  public void dropFrom(long tick) {
    due.clear();
  }

  /** Returns where the next tick ends if it is measured, or {@link #UNDECIDED}. */
  public abstract double measuredEndNanos();

  /** Like {@link #measuredEndNanos}, to take the last instant again. */
  public final double lastEndNanos() {
    return lastEndNanos;
  }

  /** Takes note of the instant that the grids have just taken, and gets its inputs ready. */
  public final void beginInstant(boolean isTick, boolean isAgain) {
    again = isAgain;
    long tick = played.grids().nextTick() - 1;
    if (again && isTick) {
      logged.forEach(input -> makeDue(tick, input));
    } else if (isTick) {
      lastEndNanos = played.grids().main().reachedNanos();
      steps = 0;
      moments++;
      logged.clear();
      beginNewTick(tick);
    } else if (!again) {
      lastEndNanos = Double.POSITIVE_INFINITY;
      steps++;
      beginNewStep();
    }
    if (isTick) {
      makeOwnInputsDue(tick);
    }
  }

  /**
   * Takes note that the played state has been put back.
   *
   * @param toMoment the moment whose state a seek went to, or {@link #BY_THE_GAME}
   */
  public void jumped(long toMoment) {
    inputs.jumpTo(played.grids().nextTick());
    moments++;
  }

  /** Returns how many ticks and jumps there have been, which tells one state from all others. */
  public final long moments() {
    return moments;
  }

  /** Returns whether a replay has made one of its recording's jumps since the last call. */
  public boolean takeRecordedJump() {
    return false;
  }

  public final void endTick(long tick) {
    if (!again) {
      endNewTick(tick);
    }
  }

  public final @Nullable Object nextInput() {
    return due.poll();
  }

  /** Takes no more inputs. If they are delivered, those for the next tick become due. */
  public final void end(boolean delivers) {
    if (!inputs.isClosed()) {
      inputs.close();
      long tick = played.grids().nextTick();
      logged.clear();
      if (beginEnd(tick, delivers)) {
        makeOwnInputsDue(tick);
      }
      inputs.clear();
    }
    if (!delivers) {
      due.clear();
    }
  }

  public final boolean hasEnded() {
    return inputs.isClosed();
  }

  /** Queues an input for this tick or the next that has not begun, and returns which. */
  public final long send(long tick, Object input, boolean fromStep) {
    if (fromStep) {
      return inputs.addOwn(tick, input);
    }
    return isReplaying() ? Inputs.NO_TICK : inputs.addFromOutside(tick, input);
  }

  /** Has each new tick of a live game ask this for inputs, after those that were sent. */
  public final synchronized void askEachTick(InputSource source) {
    InputSource[] more = Arrays.copyOf(sources, sources.length + 1);
    more[sources.length] = source;
    sources = more;
  }

  /** Asks for another main rate, from the next instant on. */
  public final void askRate(double perSecond, boolean fromStep) {
    if (fromStep) {
      played.grids().askRate(perSecond);
      if (!again) {
        controls.paceAt(perSecond);
      }
    } else if (!isReplaying()) {
      controls.askRate(perSecond);
    }
  }

  /** Lets no new instant run once this tick is the next. */
  public final void waitAt(long tick) {
    waitingTick = tick;
  }

  /** Returns the instants of other rates since the last tick or change of rate. */
  protected final long steps() {
    return steps;
  }

  protected final void setPlace(long newMoments, long newSteps) {
    moments = newMoments;
    steps = newSteps;
  }

  protected final List<Object> logged() {
    return logged;
  }

  protected final Grids grids() {
    return played.grids();
  }

  protected final Controls controls() {
    return controls;
  }

  protected final void changeRate(double perSecond) {
    steps = 0;
    played.grids().setRate(perSecond);
    if (paced) {
      timeline.changeRate(played.grids());
      controls.paceAt(perSecond);
    }
  }

  /** Forgets a call for another rate, if it has had no effect. */
  protected final void keepRate() {
    double perSecond = played.grids().main().perSecond();
    if (played.grids().askedRate() != perSecond || controls.updatesPerSecond() != perSecond) {
      played.grids().setRate(perSecond);
      controls.paceAt(perSecond);
    }
  }

  /** Logs an input, or {@link #OWN_INPUT}, and makes it due. */
  protected final void addInput(long tick, Object input) {
    logged.add(input);
    makeDue(tick, input);
  }

  /** Adds the inputs that have been sent from outside, each at its place among the steps' own. */
  protected final void addSentInputs(long tick) {
    for (InputQueue.Entry sent = inputs.takeFor(tick); sent != null; sent = inputs.takeFor(tick)) {
      while (sent.isAfter(played.ownInputs().peekFor(tick))) {
        addInput(tick, OWN_INPUT);
      }
      if (sent.input() instanceof InputSource) {
        ((InputSource) sent.input()).addTo(fromSources);
        addFromSources(tick);
      } else {
        addInput(tick, sent.input());
      }
    }
    for (InputSource source : sources) {
      source.addTo(fromSources);
      addFromSources(tick);
    }
  }

  private void addFromSources(long tick) {
    for (Object input = given.poll(); input != null; input = given.poll()) {
      addInput(tick, input);
    }
  }

  private void makeDue(long tick, Object input) {
    if (input == OWN_INPUT) {
      makeOwnInputDue(tick);
    } else {
      due.add(input);
    }
  }

  private void makeOwnInputsDue(long tick) {
    while (makeOwnInputDue(tick)) {}
  }

  /** There may be none where the log has one, if the game has changed since. */
  private boolean makeOwnInputDue(long tick) {
    InputQueue.Entry own = played.ownInputs().takeFor(tick);
    return own != null && due.add(own.input());
  }
}
