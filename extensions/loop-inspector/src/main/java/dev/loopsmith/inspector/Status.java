package dev.loopsmith.inspector;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopMetrics.Percentiles;
import dev.loopsmith.LoopProbe;
import dev.loopsmith.LoopState;
import java.time.Duration;
import java.util.Arrays;
import org.json.JSONArray;
import org.json.JSONObject;

/** What a page shows of a loop besides its state. None of it waits for the loop's thread. */
final class Status {
  private static final long LEAST_HANG_NANOS = Duration.ofSeconds(1).toNanos();
  private static final int MOST_CALLS = 100;

  private Status() {}

  /** Returns what does not change while the loop runs. */
  static JSONObject setup(Loop loop) {
    LoopProbe probe = loop.probe();
    return new JSONObject()
        .put("timesFrames", probe.timesFrames())
        .put("canSeek", probe.canSeek())
        .put("isVerifying", probe.isVerifying())
        .put("hasRollback", probe.hasRollback())
        .put("isReplaying", loop.isReplaying())
        .put("waitStrategies", new JSONArray(probe.waitStrategies()));
  }

  static JSONObject of(Viewing viewing, JSONObject request) {
    Watch watch = viewing.watch;
    Loop loop = watch.loop;
    // First, so that the answer that tells of the end has all that came before it.
    LoopState state = loop.state();
    LoopMetrics metrics = loop.metrics();
    JSONObject status =
        new JSONObject()
            .put("name", watch.name())
            .put("state", state.name())
            .put("isActive", loop.isActive())
            .put("tick", loop.time().tick())
            .put("speed", String.valueOf(loop.speed()))
            .put("waitStrategy", loop.waitStrategy())
            .put("metrics", toJson(metrics))
            .put("figures", figuresOf(loop))
            .put("frames", viewing.frames.since(request.getLong("frame")))
            .put("overruns", watch.overruns.toJson())
            .put("pins", viewing.pins.since(request.getJSONObject("pins"), viewing.state.latest()))
            .put("suspects", loop.probe().suspects())
            .put("findingCount", watch.findingCount)
            .put("findings", watch.findings.stream().skip(request.getLong("finding")).toArray());
    if (loop.probe().canSeek()) {
      status.put("earliest", loop.history().earliestTick());
      status.put("latest", loop.history().latestTick());
    }
    if (state == LoopState.RUNNING || state == LoopState.PAUSED) {
      addHang(status, viewing, metrics);
    } else if (state == LoopState.STOPPED) {
      status.put(
          "failure",
          loop.completion().handle((done, failure) -> Failures.describe(failure)).getNow(""));
      viewing.hasToldOfEnd = true;
    }
    return status;
  }

  /** In pairs, since an object would lose their order. */
  private static JSONArray figuresOf(Loop loop) {
    JSONArray figures = new JSONArray();
    loop.probe()
        .figures()
        .forEach((name, value) -> figures.put(new JSONArray().put(name).put(value)));
    return figures;
  }

  private static void addHang(JSONObject status, Viewing viewing, LoopMetrics metrics) {
    long nanos = Math.max(metrics.sinceLastFrame().toNanos(), viewing.nanosAt(metrics.frames()));
    LoopProbe probe = viewing.watch.loop.probe();
    long usualNanos = Math.max(probe.framePeriodNanos(), metrics.frameTime().p50().toNanos());
    if (nanos > Math.max(LEAST_HANG_NANOS, 3 * usualNanos)) {
      StackTraceElement[] stack = probe.stackTrace();
      status.put("hangNanos", nanos);
      status.put("stack", Arrays.stream(stack).limit(MOST_CALLS).map(String::valueOf).toArray());
    }
  }

  private static JSONObject toJson(LoopMetrics metrics) {
    return new JSONObject()
        .put("framesPerSecond", metrics.framesPerSecond())
        .put("updatesPerSecond", metrics.updatesPerSecond())
        .put("lowFramesPerSecond", metrics.onePercentLowFramesPerSecond())
        .put("load", metrics.load())
        .put("skippedFrames", metrics.skippedFrames())
        .put("droppedSeconds", secondsOf(metrics.droppedTime()))
        .put("errors", metrics.errors())
        .put("rollbacks", metrics.rollbacks())
        .put("rerunTicks", metrics.rerunTicks())
        .put(
            "percentiles",
            new JSONArray()
                .put(toJson("Frame time", metrics.frameTime()))
                .put(toJson("Updates", metrics.updateTime()))
                .put(toJson("Rendering", metrics.renderTime()))
                .put(toJson("Waking late", metrics.wakeError())));
  }

  private static JSONArray toJson(String name, Percentiles times) {
    return new JSONArray()
        .put(name)
        .put(times.p50().toNanos())
        .put(times.p95().toNanos())
        .put(times.p99().toNanos())
        .put(times.max().toNanos());
  }

  /** At a high speed, more time may be dropped than a long holds in nanoseconds. */
  private static double secondsOf(Duration time) {
    return (double) time.getSeconds() + time.getNano() / 1e9;
  }
}
