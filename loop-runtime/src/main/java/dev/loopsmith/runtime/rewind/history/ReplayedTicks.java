package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.rewind.journal.Effects;
import dev.loopsmith.runtime.rewind.journal.Reruns;
import dev.loopsmith.runtime.rewind.replay.Replay;
import dev.loopsmith.runtime.rewind.replay.Route;
import dev.loopsmith.runtime.rewind.state.Image;
import java.util.ArrayList;
import java.util.List;

/**
 * The ticks of a recording. It keeps a state now and then, and runs ticks from there. It also keeps
 * the {@link SoughtStates}.
 */
final class ReplayedTicks implements SeekableTicks {
  private static final int FIRST_SPACING = 32;
  private static final int MOST_KEYFRAMES = 2048;

  /**
   * A replay cannot do without what its recording goes back to, so that may take more than a
   * history: this much of the heap, with the game and the keyframes.
   */
  private static final double SHARE_OF_HEAP = 0.75;

  private static final class Keyframe {
    final long moment;
    final Image image;
    final Runnable placeInFile;

    Keyframe(long moment, Image image, Runnable placeInFile) {
      this.moment = moment;
      this.image = image;
      this.placeInFile = placeInFile;
    }
  }

  private final Play play;
  private final Replay replay;
  private final Reruns reruns;
  private final Route route;
  private final ImageTaker images;
  private final double mostBytes;
  private final boolean seeks;

  private final List<Keyframe> keyframes = new ArrayList<>();
  private long spacing = FIRST_SPACING;
  private double keyframeBytes;

  private final Attempts attempts = new Attempts();

  private final SoughtStates sought;
  private final double mostBytesInAll = SHARE_OF_HEAP * (double) Runtime.getRuntime().maxMemory();

  ReplayedTicks(
      Replay replay, Effects effects, ImageTaker images, double mostBytes, boolean seeks) {
    play = replay.play;
    reruns = new Reruns(replay, effects);
    this.replay = replay;
    this.images = images;
    this.mostBytes = mostBytes;
    this.seeks = seeks;
    route = replay.route();
    sought = new SoughtStates(images.roots, route);
    replay.seekWith(moment -> sought.restore(moment, replay.moments()));
    if (seeks && !route.isKnown()) {
      throw new IllegalArgumentException(
          "keepHistory needs to read the recording twice, and it is no regular file. Copy it to one");
    }
  }

  @Override
  public long earliestTick() {
    return route.earliestTick();
  }

  @Override
  public long latestTick() {
    return route.latestTick();
  }

  @Override
  public long reserve(long tick) {
    return route.nearestTick(tick);
  }

  @Override
  public void keep() {
    long moment = replay.moments();
    // With none between a state and the seek of it, no keyframe has to hold such states.
    boolean wantsKeyframe =
        seeks && sought.isEmpty() && (keyframes.isEmpty() || moment >= last().moment + spacing);
    try {
      if (wantsKeyframe && attempts.isDue()) {
        addKeyframe(new Keyframe(moment, images.take(), replay.mark()));
        attempts.succeeded();
      }
    } catch (RuntimeException failure) {
      attempts.failed(failure);
    } finally {
      keepIfSought();
    }
  }

  private void keepIfSought() {
    if (route.lastSeekOf(replay.moments()) == Route.NONE) {
      return;
    }
    try {
      sought.add(replay.moments());
    } catch (RuntimeException failure) {
      // The replay would only go on to a seek that it cannot follow.
      play.failures.stopWith(failure);
    }
    while (keyframes.size() > 1 && sought.takeMoreThan(mostBytesInAll - keyframeBytes)) {
      thinKeyframes();
    }
    if (sought.takeMoreThan(mostBytesInAll - keyframeBytes)) {
      sought.clear();
      play.failures.stopWith(
          new IllegalStateException(
              "The states that this recording goes back to need more than "
                  + (int) (mostBytesInAll / (1 << 20))
                  + " MB, which is three quarters of the heap. Use a larger heap, or mark what no tick depends on @Unsaved"));
    }
  }

  private Keyframe last() {
    return keyframes.get(keyframes.size() - 1);
  }

  private void addKeyframe(Keyframe keyframe) {
    keyframeBytes += keyframe.image.bytesBeyond(keyframes.isEmpty() ? null : last().image);
    keyframes.add(keyframe);
    while (keyframes.size() > 1
        && (keyframes.size() > MOST_KEYFRAMES || keyframeBytes > mostBytes)) {
      thinKeyframes();
    }
  }

  private void thinKeyframes() {
    List<Keyframe> all = new ArrayList<>(keyframes);
    keyframes.clear();
    keyframeBytes = 0;
    spacing *= 2;
    for (int index = 0; index < all.size(); index += 2) {
      keyframeBytes += all.get(index).image.bytesBeyond(index == 0 ? null : last().image);
      keyframes.add(all.get(index));
    }
  }

  @Override
  public void seek(long tick) {
    long target = route.momentOf(tick, replay.moments(), play.played.grids().nextTick());
    Keyframe from = null;
    for (int index = 0;
        index < keyframes.size() && keyframes.get(index).moment <= target;
        index++) {
      from = keyframes.get(index);
    }
    if (from != null && (replay.moments() >= target || replay.moments() < from.moment)) {
      from.image.restore();
      from.placeInFile.run();
      play.resumePacing();
      sought.clear();
      keepIfSought();
    }

    play.controls.setLoading(true);
    try {
      while (!play.lifecycle.isStopAsked()
          && replay.prepareInstant()
          && replay.moments() < target) {
        reruns.passInstant();
      }
    } finally {
      play.controls.setLoading(false);
    }
    play.resumePacing();
  }
}
