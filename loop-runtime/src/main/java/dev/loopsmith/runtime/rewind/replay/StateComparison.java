package dev.loopsmith.runtime.rewind.replay;

import dev.loopsmith.ReplayException;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.causes.Wording;
import dev.loopsmith.runtime.rewind.format.Event;
import dev.loopsmith.runtime.rewind.format.Printable;
import dev.loopsmith.runtime.rewind.format.RecordingReader;
import dev.loopsmith.runtime.rewind.state.Refusal;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Trail;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares a game's whole state with the checksums in the recording that it replays. */
final class StateComparison {
  private final RecordingReader reader;
  private final List<String> marks;
  private final Supplier<Roots> roots;
  private final Failures failures;
  private @Nullable Trail trail;
  private boolean hasAgreed;

  /**
   * What this replay could not read. The recorded game had none, or rollback would have stopped.
   */
  private @Nullable List<Refusal> refusals;

  StateComparison(
      RecordingReader reader, List<String> marks, Supplier<Roots> roots, Failures failures) {
    this.reader = reader;
    this.marks = marks;
    this.roots = roots;
    this.failures = failures;
  }

  /**
   * Stops the loop if the state differs. The reader is at the entry after the tick's inputs.
   *
   * @return whether later ticks can be compared
   */
  boolean check(long tick) {
    Event event = reader.event();
    if (event.type() == Event.Type.SUMS) {
      reader.advance();
    }
    try {
      // A tick that ended the recorded game has no checksum.
      if (event.type() != Event.Type.STATE) {
        return true;
      } else if (event.isState(checksum(tick))) {
        hasAgreed = true;
        return true;
      }
    } catch (RuntimeException unreadable) {
      giveUp(tick, "it cannot be read: " + unreadable);
      return false;
    }
    if (!hasAgreed && hasOtherMarks()) {
      // A replay needs no marks to play the same, and they are the likely cause this early.
      giveUp(tick, "it differs from the start. " + adviceOnMarks());
    } else {
      failures.stopWith(mismatch(tick));
    }
    return false;
  }

  private long checksum(long tick) {
    if (trail == null) {
      trail = new Trail(roots.get());
    }
    trail.add(tick, 0);
    if (trail.size() > 1) {
      trail.dropFirst();
    }
    if (refusals == null) {
      List<Refusal> news = trail.newRefusals();
      // The recorded game left such a field out, so it counts in neither checksum.
      refusals = news == null || news.stream().allMatch(Refusal::isOfStatic) ? null : news;
    }
    return trail.checksum();
  }

  private ReplayException mismatch(long tick) {
    return new ReplayException(tick, "the whole state")
        .withAdvice(
            likelyCauses()
                + "If this build made the recording, either the game is not deterministic: play it with -Dloopsmith.verify=true to find the field. "
                + "Or its state holds what differs between machines, such as the local player's number: mark that @Unsaved. "
                + "A game that has since gained a field or renamed a class differs too, though it may play the same. "
                + "To watch the recording anyway, set -Dloopsmith.compare=checksums, which compares only @Checksum members"
                + Wording.ofMismatch(roots.get().causes().ofChance()));
  }

  private String likelyCauses() {
    String causes = hasOtherMarks() ? adviceOnMarks() + ".\n" : "";
    if (refusals != null) {
      causes += Refusal.exceptionOf(refusals).getMessage() + "\n";
    }
    if (!hasAgreed) {
      causes +=
          "It differs from the start. Timers and parts are state, so one that only the replay has, such as a test's, is enough: "
              + "look at the game between calls of advance() instead, or add it to the recorded game too.\n";
    }
    return causes;
  }

  private boolean hasOtherMarks() {
    return !marks.equals(reader.header().marks());
  }

  private String adviceOnMarks() {
    return "The builders' marks differ: the recording has "
        + describe(reader.header().marks())
        + ", and the replay has "
        + describe(marks)
        + ". Give the replay's builder the same";
  }

  private static String describe(List<String> marks) {
    return marks.isEmpty() ? "none" : Printable.of(String.join(", ", marks));
  }

  private void giveUp(long tick, String reason) {
    Log.warn(
        "The replay of "
            + reader.file()
            + " does not compare the whole state from tick "
            + tick
            + " on, since "
            + reason);
  }
}
