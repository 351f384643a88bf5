package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.rewind.causes.Causes;
import dev.loopsmith.runtime.rewind.state.Image;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Tracker;
import dev.loopsmith.runtime.rewind.types.Initialization;
import dev.loopsmith.runtime.rewind.types.Marks;
import dev.loopsmith.state.StateReader;
import dev.loopsmith.state.StateView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Copies the state on the loop's thread, and leaves all else to whoever asks the view. */
public final class LiveReader implements StateReader {
  private final Play play;
  private final Object game;
  private final Marks marks;
  private final List<Class<?>> statics;
  private final RefusedStatics refusedStatics;
  private final Supplier<@Nullable Causes> causesOfLoop;
  private final Shapes shapes = new Shapes();

  /** The classes with saved statics that the tracker passes over, since they are yet to be used. */
  private final List<Class<?>> uninitialized = new ArrayList<>();

  private @Nullable Tracker tracker;

  public LiveReader(
      Play play,
      Object game,
      Marks marks,
      List<Class<?>> statics,
      RefusedStatics refusedStatics,
      Supplier<@Nullable Causes> causesOfLoop) {
    this.play = play;
    this.game = game;
    this.marks = marks;
    this.statics = statics;
    this.refusedStatics = refusedStatics;
    this.causesOfLoop = causesOfLoop;
  }

  static void checkThread(Play play, String call) {
    if (!play.lifecycle.isOwnedHere() && !play.lifecycle.isThisThreadsTurn()) {
      throw new IllegalStateException(
          call
              + " was called on the thread "
              + Thread.currentThread().getName()
              + ", while another drives "
              + play.name()
              + ". Call it from a listener, or from a task given to loop.execute");
    }
  }

  @Override
  public StateView read() {
    checkThread(play, "read()");
    if (play.isInStep()) {
      throw new IllegalStateException(
          "read() was called in a step of "
              + play.name()
              + ", when the state is half changed. Call it from a listener, or from a task given to loop.execute");
    }
    refusedStatics.takeFrom(causesOfLoop.get());
    Tracker used =
        tracker == null || !uninitialized.stream().allMatch(Initialization::isPending)
            ? newTracker()
            : tracker;
    // A tracker that throws is of no further use.
    tracker = null;
    Image image = used.takeImage();
    used.loosen();
    tracker = used;
    return new View(new Capture(play, image, shapes, refusedStatics), null);
  }

  private Tracker newTracker() {
    uninitialized.clear();
    statics.stream().filter(Initialization::isPending).forEach(uninitialized::add);
    return new Tracker(Roots.toShow(game, play.played, marks, statics, refusedStatics.causes()));
  }
}
