package dev.loopsmith.runtime.replay;

import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Failures;
import dev.loopsmith.runtime.format.Event;
import dev.loopsmith.runtime.format.GameTypes;
import dev.loopsmith.runtime.format.RecordingReader;
import dev.loopsmith.runtime.journal.Journal;
import dev.loopsmith.runtime.journal.TickLog;
import dev.loopsmith.runtime.platform.Log;
import dev.loopsmith.runtime.played.PlayedState;
import dev.loopsmith.runtime.time.Timeline;
import java.nio.file.Path;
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

  public Replay(
      PlayedState played,
      Timeline timeline,
      Controls controls,
      RecordingReader reader,
      GameTypes types,
      Failures failures,
      Predicate<Object> isTaken) {
    super(played, timeline, controls);
    this.reader = reader;
    this.types = types;
    this.failures = failures;
    this.isTaken = isTaken;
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
        && (event.type() != Event.Type.RATE || isReached())) {
      if (event.type() == Event.Type.RATE) {
        changeRate(event.perSecond());
      }
      reader.advance();
    }
    keepRate();
    if (!event.isTick() && !isReached() && grids().isTickNext(newTickEndNanos())) {
      reader.giveUp("has more steps between two ticks than fit there");
    }
    boolean atEnd = event.type() == Event.Type.END && isReached();
    if (atEnd) {
      failures.stop();
    }
    return !atEnd;
  }

  private boolean isReached() {
    return steps() >= event.stepsBefore();
  }

  @Override
  protected double newTickEndNanos() {
    return event.isTick() ? reader.tickEndNanos() : Double.POSITIVE_INFINITY;
  }

  @Override
  protected void beginNewTick(long tick, TickLog.Entry entry) {
    reader.advance();
    addInputs(tick, entry);
  }

  private void addInputs(long tick, TickLog.Entry entry) {
    for (;
        event.type() == Event.Type.INPUT || event.type() == Event.Type.OWN_INPUT;
        reader.advance()) {
      try {
        addInput(tick, entry, event.type() == Event.Type.INPUT ? input() : TickLog.OWN_INPUT);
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
  protected boolean beginEnd(long tick, TickLog.Entry entry, boolean delivers) {
    if (!delivers) {
      return false;
    } else if (prepareNew()) {
      warnOfRest(tick);
      return true;
    }
    // A second end says that the loop failed, and delivered none.
    boolean failed = reader.advance() && event.type() == Event.Type.END;
    addInputs(tick, entry);
    return !failed;
  }

  private void warnOfRest(long tick) {
    while (reader.advance()) {}
    long end = reader.header().firstTick() + reader.ticks();
    Log.warn(
        "The replay of "
            + reader.file()
            + " was stopped with "
            + (end == tick
                ? "steps of other rates left, after its last tick"
                : (end - tick) + " of its " + reader.ticks() + " ticks left, from tick " + tick)
            + ". To see them all, let it end by itself: call stop() or close() only if !isReplaying()");
  }

  @Override
  public void close() {
    reader.close();
  }
}
