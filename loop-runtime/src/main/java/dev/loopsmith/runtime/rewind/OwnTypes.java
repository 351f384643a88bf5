package dev.loopsmith.runtime.rewind;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.InputCodec;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopProbe;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.LoopStall;
import dev.loopsmith.LoopTime;
import dev.loopsmith.spi.LoopProtocol;
import dev.loopsmith.state.StateEntry;
import dev.loopsmith.state.StateReader;
import dev.loopsmith.state.StateView;
import java.util.Arrays;
import java.util.List;

/** Loopsmith's types that a game may hold, and that belong to real time and so never go back. */
final class OwnTypes {
  private OwnTypes() {}

  static List<Class<?>> all() {
    return Arrays.asList(
        Loop.class,
        LoopTime.class,
        LoopHistory.class,
        LoopRollback.class,
        InputCodec.class,
        LoopProtocol.class,
        LoopSnapshot.class,
        LoopDifference.class,
        LoopMetrics.class,
        FrameTimings.class,
        LoopStall.class,
        LoopProbe.class,
        StateReader.class,
        StateView.class,
        StateEntry.class);
  }
}
