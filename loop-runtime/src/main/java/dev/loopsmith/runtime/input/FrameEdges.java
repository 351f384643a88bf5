package dev.loopsmith.runtime.input;

import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.rewind.Rewind;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The edges that a frame's hooks see. They are no state, since peers have different frames. */
final class FrameEdges {
  /** Far more than players make within the longest window of rollback. */
  private static final int MOST_REMEMBERED = 4096;

  private final Play play;
  private final Edges edges = new Edges();

  /** Under rollback, the latest edges with their ticks. */
  private final Set<List<Object>> shown = new LinkedHashSet<>();

  FrameEdges(Play play) {
    this.play = play;
  }

  void add(Edges.Kind kind, int which) {
    if (isNews(kind, which)) {
      edges.add(play.position.frames(), kind, which);
    }
  }

  /** Of the edges in a tick that is run again, only that of a late input has not been shown. */
  private boolean isNews(Edges.Kind kind, int which) {
    Supervisor supervisor = play.supervisor();
    if (supervisor == Supervisor.NONE || supervisor.isReplaying() || !Rewind.hasRollback(play)) {
      return !supervisor.isRerun();
    } else if (shown.size() == MOST_REMEMBERED) {
      shown.remove(shown.iterator().next());
    }
    return shown.add(Arrays.<Object>asList(play.position.tick(), kind, which));
  }

  /** What comes before a frame's steps sees the edges of the frame before. */
  boolean has(Edges.Kind kind, int which) {
    OverrunCause phase = play.position.phase();
    boolean isEarly = phase == OverrunCause.TASKS || phase == OverrunCause.BEFORE_FRAME;
    return edges.has(play.position.frames() - (isEarly ? 1 : 0), kind, which);
  }
}
