package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.causes.Causes;
import dev.loopsmith.runtime.rewind.flow.Suspect;
import dev.loopsmith.runtime.rewind.journal.Effects;
import dev.loopsmith.runtime.rewind.journal.Journal;
import dev.loopsmith.runtime.rewind.journal.Reruns;
import dev.loopsmith.runtime.rewind.state.Differences;
import dev.loopsmith.runtime.rewind.state.Image;
import dev.loopsmith.runtime.rewind.state.OtherThreads;
import dev.loopsmith.runtime.rewind.state.Refusal;
import dev.loopsmith.runtime.rewind.state.UnreadableStateException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs each instant a second time, and compares. It does so just before the next, which is mostly a
 * frame later, so that a clock has moved on. The game goes on from the first run.
 */
final class Verifier {
  private final Play play;
  private final Journal journal;
  private final ImageTaker images;
  private final Reruns reruns;
  private final Recipient recipient;
  private final Set<Object> reported = new HashSet<>();
  private final List<Difference> found = new ArrayList<>();

  // Of the last instant. With no state before it, there is nothing to run again.
  private @Nullable Image before;
  private @Nullable Image after;
  private long tick;
  private boolean hasGivenUp;
  private boolean hasOtherThread;

  Verifier(Journal journal, Effects effects, ImageTaker images, Recipient recipient) {
    this.journal = journal;
    play = journal.play;
    this.images = images;
    this.recipient = recipient;
    reruns = new Reruns(journal, effects);
    effects.rememberKeys();
  }

  /** Takes the state as it is for a new beginning: after the start hooks, or a jump. */
  void begin() {
    images.roots.causes();
    before = null;
    after = take();
  }

  void beforeInstant() {
    Image now = take();
    long nextTick = play.played.grids().nextTick();
    if (now != null) {
      List<Refusal> refusals = now.refusals();
      for (Refusal refusal : refusals) {
        if (reported.add(refusal.field())) {
          found.add(Difference.of(nextTick, refusal));
        }
      }
      // What cannot go back, such as a seeded Random, would move on twice, and part game from file.
      if ((refusals.isEmpty() || !(journal.isRecording() || journal.isReplaying()))
          && !isShared(now, nextTick)) {
        tryAgain(now);
      }
      compare(now, true, nextTick);
    }
    before = now;
    after = null;
    tick = nextTick;
    // Only now, so that the handler sees the present state.
    List<Difference> news = new ArrayList<>(found);
    found.clear();
    if (!news.isEmpty()) {
      news.forEach(play.listeners::found);
      recipient.report(play, news);
      before = take();
    }
  }

  void afterInstant() {
    after = take();
  }

  /** A second run would take what another thread adds meanwhile, and going back would lose it. */
  private boolean isShared(Image now, long nextTick) {
    Refusal shared = hasOtherThread ? null : OtherThreads.findIn(now, after);
    if (shared != null) {
      hasOtherThread = true;
      reported.add(shared.place());
      found.add(Difference.ofShared(nextTick, shared));
    }
    return hasOtherThread;
  }

  private void tryAgain(Image now) {
    if (before == null || after == null) {
      return;
    }
    try {
      before.restore();
      play.position.reachNextTick();
      reruns.tryLastInstant();
      compare(take(), false, tick);
    } finally {
      now.restore();
      play.position.reachNextTick();
    }
  }

  private void compare(@Nullable Image image, boolean isOutsideTick, long at) {
    if (after == null || image == null) {
      return;
    }
    Differences.find(
        after,
        image,
        isOutsideTick,
        new Differences.Listener() {
          @Override
          public boolean wants(Object field) {
            return reported.add(field);
          }

          @Override
          public void differs(String path, List<Field> fields, String expected, String actual) {
            Causes causes = images.roots.causes();
            List<Suspect> likely = causes.explain(fields, isOutsideTick);
            found.add(
                isOutsideTick
                    ? Difference.outsideTick(at, path, expected, actual, likely)
                    : Difference.inTick(at, path, expected, actual, likely, causes.ofChance()));
          }
        });
  }

  /** Returns null if the state cannot be read, as when another thread is changing a collection. */
  private @Nullable Image take() {
    try {
      return hasGivenUp ? null : images.takeAnyway();
    } catch (UnreadableStateException passing) {
      return null;
    } catch (RuntimeException failure) {
      hasGivenUp = true;
      Log.warn(play.name() + " is no longer being verified", failure);
      return null;
    }
  }
}
