import dev.loopsmith.FrameTimings;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopProbe;
import dev.loopsmith.spi.LoopPlugin;
import dev.loopsmith.state.StateEntry;

/** Calls parts of the API that its game never does. */
public final class Watching implements LoopPlugin {
  @Override
  public String name() {
    return "watching";
  }

  @Override
  public LoopListener attach(Loop loop) {
    LoopProbe probe = loop.probe();
    return new LoopListener() {
      private long frames;
      private long lastTick;

      @Override
      public void onFrame(FrameTimings frame) {
        frames = frame.number();
      }

      @Override
      public void onTick(long tick) {
        lastTick = tick;
      }

      @Override
      public void onStop() {
        System.out.println(frames + " frames, to tick " + lastTick + ", " + loop.metrics().updates() + " updates");
        System.out.println(probe.canSeek() + " " + loop.history().earliestTick() + " " + probe.waitStrategies().get(0) + " " + StateEntry.Kind.values()[0]);
      }
    };
  }
}
