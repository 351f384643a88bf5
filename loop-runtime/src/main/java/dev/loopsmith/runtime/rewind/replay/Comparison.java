package dev.loopsmith.runtime.rewind.replay;

import dev.loopsmith.ReplayException;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.causes.Wording;
import dev.loopsmith.runtime.rewind.flow.Suspect;
import dev.loopsmith.runtime.rewind.format.Damage;
import dev.loopsmith.runtime.rewind.format.Event;
import dev.loopsmith.runtime.rewind.format.GameTypes;
import dev.loopsmith.runtime.rewind.format.RecordingReader;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Compares a game's checksums with those of the recording that it replays. */
final class Comparison {
  private final RecordingReader reader;
  private final Event event;
  private final GameTypes types;
  private final Failures failures;

  /** For each of the game's checksums, its place in the file, or -1 if it is newer. */
  private final int[] recordedPlaces;

  /** Reads the game's code, so it is asked only once there is a mismatch. */
  Supplier<List<Suspect>> ofChance = Collections::emptyList;

  Comparison(RecordingReader reader, GameTypes types, Failures failures) {
    this.reader = reader;
    this.types = types;
    this.failures = failures;
    event = reader.event();
    recordedPlaces = types.memberNames().stream().mapToInt(reader.memberNames()::indexOf).toArray();
  }

  void sayIfEmpty() {
    if (Arrays.stream(recordedPlaces).allMatch(place -> place < 0)) {
      Log.info(
          reader.file()
              + " has no checksum"
              + (!reader.memberNames().isEmpty()
                  ? " that the game still has"
                  : reader.header().hasStates() ? " but that of the whole state" : "")
              + ", so a replay that differs will not be noticed. Mark the game's state with @Checksum, and record again");
    }
  }

  /** Stops the loop if any member differs. The reader is at the entry after the tick's inputs. */
  void check(long tick) {
    boolean recorded = event.type() == Event.Type.SUMS;
    ReplayException first = null;
    for (int member = 0; member < recordedPlaces.length; member++) {
      int place = recordedPlaces[member];
      Throwable cause = null;
      try {
        if (place < 0 || types.hashOf(member, tick) == event.sum(place) || !recorded) {
          continue;
        }
      } catch (Throwable thrown) {
        if (!recorded || !(thrown instanceof Exception)) {
          // A tick has no sums if one threw as it was recorded, so this is the same failure.
          if (!(thrown instanceof Damage)) {
            failures.handle(thrown);
          }
          return;
        }
        cause = thrown;
      }
      ReplayException difference = new ReplayException(tick, types.memberNames().get(member));
      difference.initCause(cause);
      if (first == null) {
        first = difference;
      } else {
        first.addSuppressed(difference);
      }
    }
    if (first != null) {
      List<Suspect> suspects = ofChance.get();
      failures.stopWith(
          suspects.isEmpty()
              ? first
              : first.withAdvice(
                  "The game has changed, or is not deterministic" + Wording.ofMismatch(suspects)));
    }
  }
}
