package dev.loopsmith.runtime.journal;

import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.played.Grids;
import dev.loopsmith.runtime.played.InputQueue;
import dev.loopsmith.runtime.played.PlayedState;
import dev.loopsmith.runtime.time.Timeline;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Says what comes next, and gives each tick its inputs. What has been played once comes from the
 * log; what is new comes from a subclass, and is logged. Any thread may send or ask for a rate. The
 * rest is for the thread that owns the loop.
 */
public abstract class Journal {
  /** What to do about the next instant. */
  public enum Answer {
    /** Run it when its time has come. */
    RUN,
    /** Run it now: it has been played before, and costs no game time. */
    RUN_AGAIN,
    /** Leave it to a later frame, as lateness. */
    WAIT,
    END
  }

  /** Stands for the end of a measured tick that is still for the pacing to choose. */
  public static final double UNDECIDED = Double.NaN;

  private static final InputSource[] NO_SOURCES = {};

  private final PlayedState played;
  private final Timeline timeline;
  private final Controls controls;
  private final Inputs inputs;
  private final TickLog log = new TickLog();

  /** The inputs of the tick under way that are still to be delivered. */
  private final ArrayDeque<Object> due = new ArrayDeque<>(0);

  private final ArrayDeque<Object> given = new ArrayDeque<>(0);
  private final Consumer<Object> fromSources = given::add;
  private volatile InputSource[] sources = NO_SOURCES;
  private long waitingTick = Long.MAX_VALUE;
  private boolean again;

  protected Journal(PlayedState played, Timeline timeline, Controls controls) {
    this.played = played;
    this.timeline = timeline;
    this.controls = controls;
    inputs = new Inputs(played);
  }

  /** Makes the changes of rate that come before a new instant. Returns false if there is none. */
  protected abstract boolean prepareNew();

  /** Returns where a new measured tick ends, or {@link #UNDECIDED}. */
  protected abstract double newTickEndNanos();

  /** Adds a new tick's inputs from outside to its entry, through {@link #addInput}. */
  protected abstract void beginNewTick(long tick, TickLog.Entry entry);

  /**
   * Like {@link #beginNewTick}, for the tick that would have come after the last. Returns whether
   * the inputs are to be delivered.
   */
  protected abstract boolean beginEnd(long tick, TickLog.Entry entry, boolean delivers);

  protected void beginNewStep() {}

  protected void endNewTick(long tick) {}

  /** Returns whether the ticks are a recording's, so that nothing from outside counts. */
  public boolean isReplaying() {
    return false;
  }

  /** Takes note of a frame's real time, before it runs. */
  public void beginFrame(long realNanos) {}

  /** Takes note that a control was set, by the game's own steps or start hooks if it is own. */
  public void controlChanged(boolean own) {}

  public void close() {}

  /** Makes any changes of rate that come first, and says what to do about the next instant. */
  public final Answer next() {
    while (log.isAtRate()) {
      played.grids().setRate(log.pass().perSecond());
    }
    if (log.isBehind()) {
      return Answer.RUN_AGAIN;
    } else if (!prepareNew()) {
      return Answer.END;
    }
    return played.grids().nextTick() >= waitingTick ? Answer.WAIT : Answer.RUN;
  }

  /** Returns where the next tick ends if it is measured, or {@link #UNDECIDED}. */
  public final double measuredEndNanos() {
    return log.isBehind() ? log.tickEndNanos() : newTickEndNanos();
  }

  /** Takes note of the instant that the grids have just taken, and gets its inputs ready. */
  public final void beginInstant(boolean isTick) {
    again = log.isBehind();
    long tick = played.grids().nextTick() - 1;
    if (!isTick) {
      log.passStep();
      if (!again) {
        beginNewStep();
      }
      return;
    } else if (again) {
      TickLog.Entry entry = log.pass();
      for (Object input : entry.inputs()) {
        makeDue(tick, input);
      }
      played.setTold(entry.told);
    } else {
      TickLog.Entry entry = log.addTick(played.grids().main().reachedNanos());
      beginNewTick(tick, entry);
      entry.told = played.told();
    }
    makeOwnInputsDue(tick);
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
      if (beginEnd(tick, new TickLog.Entry(), delivers)) {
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

  /** Returns what takes the played state and the log back to here. Run both between instants. */
  public final Runnable mark() {
    Runnable restore = played.save();
    Runnable rewind = log.mark();
    return () -> {
      restore.run();
      rewind.run();
    };
  }

  /** Returns the instants of other rates since the last tick or change of rate. */
  protected final long steps() {
    return log.steps();
  }

  protected final Grids grids() {
    return played.grids();
  }

  protected final Controls controls() {
    return controls;
  }

  protected final void changeRate(double perSecond) {
    log.addRate(perSecond);
    played.grids().setRate(perSecond);
    timeline.changeRate(played.grids());
    controls.paceAt(perSecond);
  }

  /** Forgets a call for another rate, if it has had no effect. */
  protected final void keepRate() {
    double perSecond = played.grids().main().perSecond();
    if (played.grids().askedRate() != perSecond || controls.updatesPerSecond() != perSecond) {
      played.grids().setRate(perSecond);
      controls.paceAt(perSecond);
    }
  }

  /** Logs an input, or {@link TickLog#OWN_INPUT}, and makes it due. */
  protected final void addInput(long tick, TickLog.Entry entry, Object input) {
    entry.inputs().add(input);
    makeDue(tick, input);
  }

  /** Adds the inputs that have been sent from outside, each at its place among the steps' own. */
  protected final void addSentInputs(long tick, TickLog.Entry entry) {
    for (InputQueue.Entry sent = inputs.takeFor(tick); sent != null; sent = inputs.takeFor(tick)) {
      while (sent.isAfter(played.ownInputs().peekFor(tick))) {
        addInput(tick, entry, TickLog.OWN_INPUT);
      }
      if (sent.input() instanceof InputSource) {
        ((InputSource) sent.input()).addTo(fromSources);
        addFromSources(tick, entry);
      } else {
        addInput(tick, entry, sent.input());
      }
    }
    for (InputSource source : sources) {
      source.addTo(fromSources);
      addFromSources(tick, entry);
    }
  }

  private void addFromSources(long tick, TickLog.Entry entry) {
    for (Object input = given.poll(); input != null; input = given.poll()) {
      addInput(tick, entry, input);
    }
  }

  private void makeDue(long tick, Object input) {
    if (input == TickLog.OWN_INPUT) {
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
