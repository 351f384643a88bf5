package dev.loopsmith.runtime.replay;

import dev.loopsmith.ReplayException;
import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Failures;
import dev.loopsmith.runtime.format.Event;
import dev.loopsmith.runtime.format.GameTypes;
import dev.loopsmith.runtime.format.RecordingReader;
import dev.loopsmith.runtime.frame.Journal;
import dev.loopsmith.runtime.ticks.Inputs;
import dev.loopsmith.runtime.time.Timeline;
import org.jspecify.annotations.Nullable;

/** Gives a loop the ticks, rates and inputs of a recording, and checks what comes of them. */
final class Replay implements Journal {
  private final RecordingReader reader;
  private final Event event;
  private final GameTypes types;
  private final Timeline timeline;
  private final Controls controls;
  private final Inputs inputs;
  private final Failures failures;
  private final Runnable stop;

  /** For each of the game's checksums, its place in the file, or -1 if it is newer. */
  private final int[] recordedPlaces;

  /** The instants of other rates since the last tick or change of rate. */
  private int steps;

  Replay(
      RecordingReader reader,
      GameTypes types,
      Timeline timeline,
      Controls controls,
      Inputs inputs,
      Failures failures,
      Runnable stop) {
    this.reader = reader;
    this.types = types;
    this.timeline = timeline;
    this.controls = controls;
    this.inputs = inputs;
    this.failures = failures;
    this.stop = stop;
    event = reader.event();
    recordedPlaces = types.memberNames().stream().mapToInt(reader.memberNames()::indexOf).toArray();
    reader.advance();
  }

  @Override
  public boolean isLive() {
    return false;
  }

  @Override
  public boolean prepareInstant() {
    while (!event.isTick()
        && event.type() != Event.Type.END
        && (event.type() != Event.Type.RATE || isReached())) {
      if (event.type() == Event.Type.RATE) {
        controls.setUpdatesPerSecond(event.perSecond());
        timeline.setUpdatesPerSecond(event.perSecond());
        steps = 0;
      }
      reader.advance();
    }
    if (reader.header().isMeasured()) {
      timeline.setRecordedEnd(event.isTick() ? reader.tickEndNanos() : Double.POSITIVE_INFINITY);
    }
    if (!event.isTick() && !isReached() && timeline.isMainStepNext()) {
      reader.giveUp("has more steps between two ticks than fit there");
    }
    if (isAtEnd()) {
      stop.run();
    }
    return !isAtEnd();
  }

  private boolean isReached() {
    return steps >= event.stepsBefore();
  }

  private boolean isAtEnd() {
    return event.type() == Event.Type.END && isReached();
  }

  @Override
  public void instantBegan(boolean tick) {
    steps = tick ? 0 : steps + 1;
    if (tick) {
      reader.advance();
    }
  }

  @Override
  public @Nullable Object nextInput(long tick) {
    if (event.type() == Event.Type.INPUT) {
      inputs.begin(tick);
      return recordedInput();
    }
    boolean placed = event.type() == Event.Type.OWN_INPUT;
    if (placed) {
      reader.advance();
    }
    Inputs.Entry own = inputs.takeFor(tick);
    if (own == null && placed) {
      // The game no longer sends it, which must not cost the recorded inputs after it.
      while (event.type() == Event.Type.OWN_INPUT) {
        reader.advance();
      }
      return nextInput(tick);
    }
    return own == null ? null : own.input();
  }

  private @Nullable Object recordedInput() {
    try {
      return event.input(types);
    } catch (RuntimeException refused) {
      failures.stopWith(refused);
      return null;
    } finally {
      reader.advance();
    }
  }

  @Override
  public void tickEnded(long tick) {
    if (event.type() != Event.Type.SUMS) {
      return;
    }
    try {
      for (int member = 0; member < recordedPlaces.length; member++) {
        if (recordedPlaces[member] >= 0
            && types.hashOf(member, tick) != event.sum(recordedPlaces[member])) {
          failures.stopWith(new ReplayException(tick, types.memberNames().get(member)));
          break;
        }
      }
    } catch (Throwable thrown) {
      failures.handle(thrown);
    }
    reader.advance();
  }

  /** The inputs after a recording's end are those that its loop delivered as it stopped. */
  @Override
  public void ticksEnded() {
    if (!failures.isEnding() && !prepareInstant()) {
      reader.advance();
    }
  }

  @Override
  public void close() {
    reader.close();
  }
}
