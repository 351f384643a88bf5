import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A game with every kind of hook, which notes all that it is told. */
abstract class World implements LoopListener {
  @LoopConfig(name = "FixedLoop")
  static final class Fixed extends World {}

  @LoopConfig(name = "VariableLoop", timing = Timing.VARIABLE)
  static final class Variable extends World {}

  @LoopConfig(name = "SemiFixedLoop", timing = Timing.SEMI_FIXED)
  static final class SemiFixed extends World {}

  @LoopConfig(name = "FrameSkipLoop", timing = Timing.FRAME_SKIP)
  static final class FrameSkip extends World {}

  static final class Scene {
    private final Digest calls;
    private final int number;

    Scene(Digest calls, int number) {
      this.calls = calls;
      this.number = number;
    }

    @OnStart void enter(LoopTime time) { calls.add(number).add(time.tick()); }

    @OnInput void hear(String word) { calls.add(number + word.length()); }

    @Update(perSecond = 7) void think(double seconds) { calls.add(number * seconds); }

    @OnStop void leave(LoopTime time) { calls.add(-number).add(time.tick()); }
  }

  final ManualClock clock = new ManualClock();
  final Digest calls = new Digest();
  final Digest frames = new Digest();
  final Digest metrics = new Digest();
  @LoopPart Scene scene = new Scene(calls, 1);
  int intervals;

  static LoopBuilder<?> fixed() { return new Fixed().builder(); }

  static World of(Timing timing) {
    return switch (timing) {
      case FIXED -> new Fixed();
      case VARIABLE -> new Variable();
      case SEMI_FIXED -> new SemiFixed();
      case FRAME_SKIP -> new FrameSkip();
    };
  }

  LoopBuilder<?> builder() {
    LoopBuilder<?> builder =
        this instanceof Fixed game ? FixedLoop.builder(game)
        : this instanceof Variable game ? VariableLoop.builder(game)
        : this instanceof SemiFixed game ? SemiFixedLoop.builder(game)
        : FrameSkipLoop.builder((FrameSkip) this);
    return builder.clock(clock).seed(7).listener(this);
  }

  @OnStart void start(Loop loop, LoopTime time) {
    time.every(Duration.ofMillis(70), () -> calls.add(time.tick()));
    time.everyTicks(11, () -> loop.send("from a tick"));
    time.after(Duration.ofMillis(900), () -> scene = null);
  }

  @BeforeFrame void poll(LoopTime time) { frames.add(time.frameSeconds()).add(time.ticksBehind()); }

  @OnInput void change(Integer number, LoopTime time) {
    calls.add(time.tick());
    scene = new Scene(calls, number);
  }

  @Update(order = 1) void update(Loop loop, double seconds, LoopTime time) {
    calls.add(seconds).add(time.seconds()).add(time.ticksBehind()).add(loop.random().nextInt(6));
  }

  @Update(order = 2, unit = TimeUnit.NANOSECONDS) void count(long nanos) { calls.add(nanos); }

  @Update(perSecond = 25, unit = TimeUnit.MILLISECONDS) void sync(long millis) { calls.add(millis); }

  @Render void render(double alpha, LoopTime time) {
    frames.add(alpha).add(time.alpha(25));
    clock.advance(100_000 * (time.tick() % 9));
  }

  @OnMetrics void report(LoopMetrics now) {
    intervals++;
    note(now);
  }

  @Override public void onFrame(FrameTimings frame) {
    metrics.add(frame.frameNanos()).add(frame.updates()).add(frame.droppedNanos());
  }

  @Override public void onOverrun(FrameTimings frame, OverrunCause cause) { metrics.add(cause.ordinal()); }

  @Override public void onMetrics(LoopMetrics now) { metrics.add(now.frames()); }

  void note(LoopMetrics now) {
    metrics.add(now.framesPerSecond()).add(now.averageUpdatesPerSecond()).add(now.load())
        .add(now.skippedFrames()).add(now.realTime()).add(now.pausedTime()).add(now.gameTime())
        .add(now.droppedTime()).add(now.referenceOffset()).add(now.frameTime().p95())
        .add(now.renderTime().p50()).add(now.onePercentLowFramesPerSecond());
  }
}
