package dev.loopsmith.runtime.rewind.replay;

import dev.loopsmith.ReplayException;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.control.Failures;
import dev.loopsmith.runtime.core.journal.Journal;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.core.played.PlayedState;
import dev.loopsmith.runtime.core.time.Timeline;
import dev.loopsmith.runtime.rewind.format.Event;
import dev.loopsmith.runtime.rewind.format.GameTypes;
import dev.loopsmith.runtime.rewind.format.RecordingReader;
import java.nio.file.Path;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives a loop the ticks, rates and inputs of a recording. */
public final class Replay extends Journal {
  private final RecordingReader reader;
  private final Event event;
  private final GameTypes types;
  private final Failures failures;
  private final Predicate<Object> isTaken;
  private final Comparison comparison;
  private final Standstill standstill = new Standstill();
  private final Runnable arrival;
  private @Nullable Route route;

  /** Puts back the state of a moment, and returns whether it could. */
  private LongPredicate seeker = moment -> false;

  /** Whether the game has restored a snapshot, and the file is yet to agree. */
  private boolean restored;

  private boolean madeRecordedJump;
  private long lastTick;

  public Replay(
      PlayedState played,
      Timeline timeline,
      Controls controls,
      RecordingReader reader,
      GameTypes types,
      Failures failures,
      Predicate<Object> isTaken,
      Runnable arrival) {
    super(played, timeline, controls);
    this.reader = reader;
    this.types = types;
    this.failures = failures;
    this.isTaken = isTaken;
    this.arrival = arrival;
    event = reader.event();
    comparison = new Comparison(reader, types, failures);
    reader.advance();
  }

  /** Opens a recording of this game, for a builder that may have asked for a first tick. */
  public static RecordingReader open(Path file, GameTypes types, @Nullable Long firstTick) {
    RecordingReader reader = RecordingReader.open(file, types);
    if (firstTick != null && firstTick != reader.header().firstTick()) {
      Log.warn(
          "firstTick("
              + firstTick
              + ") is ignored, since the replay of "
              + file
              + " starts where the recording did, at tick "
              + reader.header().firstTick()
              + ". To get to a later tick quickly, use setSpeed");
    }
    return reader;
  }

  @Override
  public boolean isReplaying() {
    return true;
  }

  @Override
  public void beginFrame(long realNanos) {
    standstill.pass(realNanos, grids().nextTick());
  }

  @Override
  public void controlChanged(boolean own) {
    standstill.note(controls().isHeld() || controls().speed() == 0, own);
  }

  @Override
  protected boolean prepareNew() {
    while (!event.isTick()
        && event.type() != Event.Type.END
        && (!event.hasStepsBefore() || isReached())) {
      if (event.type() == Event.Type.JUMP) {
        jump();
      } else if (event.type() == Event.Type.RATE) {
        // Ahead of a restore's entry, it only counts steps.
        changeRate(restored ? grids().main().perSecond() : event.perSecond());
      }
      reader.advance();
    }
    if (restored && (event.isTick() || event.type() == Event.Type.JUMP)) {
      restored = false;
      differ();
    }
    keepRate();
    if (!event.isTick() && !isReached() && grids().isTickNext(measuredEndNanos())) {
      reader.giveUp("has more steps between two ticks than fit there");
    }
    boolean atEnd = event.type() == Event.Type.END && isReached();
    if (atEnd) {
      failures.stop();
    }
    return !atEnd;
  }

  private void jump() {
    boolean isSeek = event.soughtMoment() != BY_THE_GAME;
    if (isSeek && !restored && !seeker.test(event.soughtMoment())) {
      reader.giveUp(
          route().isKnown()
              ? "seeks a state that it does not have"
              : "has a seek, which needs a regular file");
      return;
    } else if (isSeek == restored
        || grids().nextTick() != event.tick()
        || grids().main().reachedNanos() != event.gameNanos()) {
      restored = false;
      differ();
      return;
    } else if (isSeek) {
      super.jumped(event.soughtMoment());
      arrival.run();
      madeRecordedJump = true;
    }
    restored = false;
    // The rate that a start hook sets is in the recorded game's first state, and not in this one's.
    changeRate(event.perSecond());
  }

  private void differ() {
    failures.stopWith(new ReplayException(lastTick, "the tick that history() went to"));
  }

  @Override
  public void jumped(long toMoment) {
    super.jumped(toMoment);
    restored = true;
  }

  @Override
  public boolean takeRecordedJump() {
    boolean made = madeRecordedJump;
    madeRecordedJump = false;
    return made;
  }

  /** Returns whether the recording has seeks, which need a history to follow them. */
  @Override
  public boolean needsHistory() {
    return reader.canJump() && route().hasSeeks();
  }

  public synchronized Route route() {
    if (route == null) {
      route = new Route(reader.file(), reader.header().firstTick());
    }
    return route;
  }

  public void seekWith(LongPredicate newSeeker) {
    seeker = newSeeker;
  }

  /** Returns what takes the file back to here. */
  public Runnable mark() {
    Runnable placeInFile = reader.mark();
    long markedMoments = moments();
    long markedSteps = steps();
    boolean wasRestored = restored;
    return () -> {
      placeInFile.run();
      setPlace(markedMoments, markedSteps);
      restored = wasRestored;
    };
  }

  private boolean isReached() {
    return steps() >= event.stepsBefore();
  }

  @Override
  public double measuredEndNanos() {
    return event.isTick() ? reader.tickEndNanos() : Double.POSITIVE_INFINITY;
  }

  @Override
  protected void beginNewTick(long tick) {
    lastTick = tick;
    reader.advance();
    addInputs(tick);
  }

  private void addInputs(long tick) {
    for (;
        event.type() == Event.Type.INPUT || event.type() == Event.Type.OWN_INPUT;
        reader.advance()) {
      try {
        addInput(tick, event.type() == Event.Type.INPUT ? input() : OWN_INPUT);
      } catch (RuntimeException refused) {
        failures.stopWith(refused);
      }
    }
  }

  /** The header cannot show what a hook of a type that is not recordable takes. */
  private Object input() {
    Object input = event.input(types);
    if (!isTaken.test(input)) {
      throw new IllegalStateException(
          reader.file()
              + " has an input of "
              + input.getClass().getName()
              + ", which no @OnInput method takes now. Replay it with the version of the game that made it");
    }
    return input;
  }

  @Override
  protected void endNewTick(long tick) {
    comparison.check(tick);
  }

  /** The inputs after a recording's end are those that its loop delivered as it stopped. */
  @Override
  protected boolean beginEnd(long tick, boolean delivers) {
    if (!delivers) {
      return false;
    } else if (prepareNew()) {
      warnOfRest(tick);
      return true;
    }
    // A second end says that the loop failed, and delivered none.
    boolean failed = reader.advance() && event.type() == Event.Type.END;
    addInputs(tick);
    return !failed;
  }

  private void warnOfRest(long tick) {
    long played = reader.ticks() - (event.isTick() ? 1 : 0);
    while (reader.advance()) {}
    long left = reader.ticks() - played;
    Log.warn(
        "The replay of "
            + reader.file()
            + " was stopped with "
            + (left == 0
                ? "steps of other rates left, after its last tick"
                : left + " of its " + reader.ticks() + " ticks left, from tick " + tick)
            + ". To see them all, let it end by itself: call stop() or close() only if !isReplaying()");
  }

  @Override
  public void close() {
    reader.close();
  }
}
