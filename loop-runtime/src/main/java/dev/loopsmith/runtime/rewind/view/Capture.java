package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.rewind.state.Image;
import org.jspecify.annotations.Nullable;

/** What one call of {@code read()} has copied, and the tree of that once it is asked for. */
final class Capture {
  final Play play;
  final long tick;
  final Image image;
  final Shapes shapes;
  final RefusedStatics refusedStatics;
  private @Nullable Tree tree;

  Capture(Play play, Image image, Shapes shapes, RefusedStatics refusedStatics) {
    this.play = play;
    this.image = image;
    this.shapes = shapes;
    this.refusedStatics = refusedStatics;
    tick = play.played.grids().nextTick();
  }

  synchronized Tree tree() {
    if (tree == null) {
      tree = new Tree(image, shapes);
    }
    return tree;
  }
}
