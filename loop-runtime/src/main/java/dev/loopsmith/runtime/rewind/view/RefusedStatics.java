package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.causes.Causes;
import dev.loopsmith.runtime.rewind.flow.StaticChange;
import dev.loopsmith.runtime.rewind.state.Census;
import dev.loopsmith.runtime.rewind.state.Image;
import dev.loopsmith.runtime.rewind.types.Marks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The static fields that going back would refuse. One reader's views share it. */
public final class RefusedStatics {
  private final Class<?> loop;
  private final Class<?> game;
  private final Marks marks;
  private final Causes.Options options;

  /** Made on the loop's thread, whose stack tells which code has launched the game. */
  private volatile @Nullable Causes causes;

  private volatile @Nullable List<StaticChange> known;

  public RefusedStatics(Class<?> loop, Class<?> game, Marks marks, Causes.Options options) {
    this.loop = loop;
    this.game = game;
    this.marks = marks;
    this.options = options;
    options.isForTool = true;
  }

  Causes causes() {
    Causes made = causes;
    if (made == null) {
      made = new Causes(loop, game, marks, options);
      causes = made;
    }
    return made;
  }

  /** Takes what the loop has found, if it has read its code. For its thread, and never waits. */
  void takeFrom(@Nullable Causes ofLoop) {
    if (known == null && ofLoop != null && ofLoop.hasRead()) {
      known = new ArrayList<>(ofLoop.statics());
    }
  }

  boolean areKnown() {
    return known != null;
  }

  /** The first call may read the game's code, which takes up to seconds. */
  synchronized List<StaticChange> list(Image image) {
    List<StaticChange> found = known;
    if (found == null) {
      Causes own = causes();
      own.read(() -> Census.of(image, marks));
      found = own.statics();
      known = found;
    }
    return found;
  }
}
