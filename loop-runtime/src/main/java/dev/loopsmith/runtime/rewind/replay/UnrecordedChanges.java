package dev.loopsmith.runtime.rewind.replay;

import dev.loopsmith.internal.RandomState;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.platform.Log;
import java.util.HashSet;
import java.util.Set;

/**
 * Warns, once for each kind, of a change of the played state that a recording has no entry for. Any
 * thread may call {@link #note}.
 */
final class UnrecordedChanges {
  private static final long UNKNOWN = -1;

  private final Play play;
  private final Set<String> warnedOf = new HashSet<>();

  /** As the last instant left them. */
  private long generatorBits = UNKNOWN;

  UnrecordedChanges(Play play) {
    this.play = play;
  }

  /** Takes note of a change that the caller is making. The two make a sentence for the message. */
  void note(String subject, String deed) {
    // What a new scene's hooks do is part of that change, which has a warning of its own.
    boolean isFromSceneChange = play.lifecycle.isOwnedHere() && play.scenes.isChanging();
    if (play.isBetweenSteps() && !isFromSceneChange) {
      warnOnce(subject + " " + deed);
    }
  }

  void instantEnded() {
    generatorBits = readGenerator();
  }

  /** The generator cannot tell who draws from it, so it is compared between two instants. */
  void instantBegins() {
    if (generatorBits != UNKNOWN && generatorBits != readGenerator()) {
      warnOnce("A number was drawn from loop.random()");
    }
  }

  void wentBack() {
    generatorBits = UNKNOWN;
  }

  private long readGenerator() {
    return RandomState.of(play.played.random()).bits();
  }

  private void warnOnce(String change) {
    if (isNew(change)) {
      Log.warn(
          change
              + " outside a tick of "
              + play.name()
              + ", before tick "
              + play.position.tick()
              + ". The recording does not have that, so its replay may differ from there on. Send an input whose hook does it");
    }
  }

  private synchronized boolean isNew(String change) {
    return warnedOf.add(change);
  }
}
