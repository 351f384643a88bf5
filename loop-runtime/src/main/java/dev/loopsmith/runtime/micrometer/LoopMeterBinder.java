package dev.loopsmith.runtime.micrometer;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.metrics.Durations;
import dev.loopsmith.state.Unsaved;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Publishes a loop's metrics as meters under {@code loopsmith.}, tagged {@code loop=NAME}: {@code
 * new LoopMeterBinder(loop, "lobby").bindTo(registry)}.
 *
 * <p>Values are read when the registry asks, so the loop does no work for them. As with
 * Micrometer's own binders, the meters do not keep the loop alive. Binding takes the name over from
 * any loop that had it, and {@link #close()} removes the meters.
 */
@SuppressWarnings(
    "exports") // Micrometer is optional: whoever uses this class requires it themselves.
@Unsaved
public final class LoopMeterBinder implements MeterBinder, AutoCloseable {

  private final Loop loop;
  private final Tags tags;
  private final Queue<Runnable> removals = new ConcurrentLinkedQueue<>();

  /** Binds a loop under a name that is unique in the registry. */
  public LoopMeterBinder(Loop loop, String name) {
    this(loop, name, Tags.empty());
  }

  /** Binds a loop with further tags. */
  public LoopMeterBinder(Loop loop, String name, Iterable<Tag> tags) {
    this.loop = Checks.notNull("loop", loop);
    this.tags = Tags.concat(Checks.notNull("tags", tags), "loop", Checks.notNull("name", name));
  }

  @Override
  public void bindTo(MeterRegistry registry) {
    count(registry, "frames", "Frames run", LoopMetrics::frames);
    count(
        registry,
        "frames.skipped",
        "Frames that the loop was too late to run",
        LoopMetrics::skippedFrames);
    count(registry, "updates", "Steps at the main rate", LoopMetrics::updates);
    count(registry, "errors", "Exceptions from hooks and tasks", LoopMetrics::errors);
    count(registry, "rollbacks", "Times that rollback went back", LoopMetrics::rollbacks);
    count(registry, "updates.rerun", "Ticks that rollback ran again", LoopMetrics::rerunTicks);
    sum(registry, "time.rollback", "Real time spent in rollbacks", LoopMetrics::rollbackTime);
    sum(registry, "time.real", "Time since the first frame", LoopMetrics::realTime);
    sum(registry, "time.paused", "Real time in which game time was held", LoopMetrics::pausedTime);
    sum(registry, "time.game", "Game time simulated", LoopMetrics::gameTime);
    sum(registry, "time.dropped", "Game time given up", LoopMetrics::droppedTime);
    gauge(
        registry,
        "frame.rate",
        "Frames a second over the last interval",
        LoopMetrics::framesPerSecond);
    gauge(
        registry,
        "frame.rate.low",
        "Frames a second over the slowest 1% of recent frames",
        LoopMetrics::onePercentLowFramesPerSecond);
    gauge(
        registry,
        "update.rate",
        "Updates a second over the last interval",
        LoopMetrics::updatesPerSecond);
    Meter load =
        gauge(registry, "load", "Share of the last interval spent in hooks", LoopMetrics::load);
    hookTimes(registry, Tags.of(load.getId().getTags()));
    time(
        registry,
        "frame.age",
        "Time since the latest frame began",
        tags,
        LoopMetrics::sinceLastFrame);
    time(
        registry,
        "reference.offset",
        "Lead over the clock that is followed",
        tags,
        LoopMetrics::referenceOffset);
    percentiles(
        registry, "frame.time", "Time between the starts of recent frames", LoopMetrics::frameTime);
    percentiles(
        registry, "update.time", "Time that recent frames spent updating", LoopMetrics::updateTime);
    percentiles(
        registry,
        "render.time",
        "Time that recent frames spent rendering",
        LoopMetrics::renderTime);
    percentiles(registry, "wake.error", "Lateness of recent waits", LoopMetrics::wakeError);
  }

  /**
   * Removes this binder's meters from their registries, except those that another has taken over.
   */
  @Override
  public void close() {
    for (Runnable removal = removals.poll(); removal != null; removal = removals.poll()) {
      removal.run();
    }
  }

  @SuppressWarnings("ReferenceEquality") // Meters of one name are equal, whichever loop they read.
  private Meter register(MeterRegistry registry, Function<MeterRegistry, Meter> builder) {
    // A registry answers with the meter that it already has, which would read the earlier loop.
    registry.remove(builder.apply(registry));
    Meter meter = builder.apply(registry);
    removals.add(
        () -> {
          if (registry.getMeters().stream().anyMatch(present -> present == meter)) {
            registry.remove(meter);
          }
        });
    return meter;
  }

  private void count(
      MeterRegistry registry,
      String name,
      String description,
      ToDoubleFunction<LoopMetrics> value) {
    register(
        registry,
        FunctionCounter.builder("loopsmith." + name, loop, reading(value))
                .description(description)
                .tags(tags)
            ::register);
  }

  private void sum(
      MeterRegistry registry,
      String name,
      String description,
      Function<LoopMetrics, Duration> value) {
    register(
        registry,
        FunctionCounter.builder(
                    "loopsmith." + name, loop, reading(metrics -> seconds(value.apply(metrics))))
                .description(description)
                .baseUnit("seconds")
                .tags(tags)
            ::register);
  }

  private Meter gauge(
      MeterRegistry registry,
      String name,
      String description,
      ToDoubleFunction<LoopMetrics> value) {
    return register(
        registry,
        Gauge.builder("loopsmith." + name, loop, reading(value)).description(description).tags(tags)
            ::register);
  }

  /** The loop's tags are given as the registry has them, after its filters. */
  private void hookTimes(MeterRegistry registry, Tags registered) {
    // An earlier loop of this name may have had other hooks.
    for (Meter meter : registry.find("loopsmith.hook.time").tagKeys("hook").meters()) {
      if (Tags.of(meter.getId().getTags()).and("hook", "").equals(registered.and("hook", ""))) {
        registry.remove(meter);
      }
    }
    for (String hook : loop.metrics().hookTimes().keySet()) {
      time(
          registry,
          "hook.time",
          "Time in a hook during the last interval",
          tags.and("hook", hook),
          metrics -> metrics.hookTimes().getOrDefault(hook, Duration.ZERO));
    }
  }

  /** Tagged {@code phi}, as Micrometer tags the percentile gauges of its own timers. */
  private void percentiles(
      MeterRegistry registry,
      String name,
      String description,
      Function<LoopMetrics, LoopMetrics.Percentiles> all) {
    time(
        registry,
        name,
        description,
        tags.and("phi", "0.5"),
        all.andThen(LoopMetrics.Percentiles::p50));
    time(
        registry,
        name,
        description,
        tags.and("phi", "0.95"),
        all.andThen(LoopMetrics.Percentiles::p95));
    time(
        registry,
        name,
        description,
        tags.and("phi", "0.99"),
        all.andThen(LoopMetrics.Percentiles::p99));
    time(
        registry,
        name,
        description,
        tags.and("phi", "1"),
        all.andThen(LoopMetrics.Percentiles::max));
  }

  private void time(
      MeterRegistry registry,
      String name,
      String description,
      Tags allTags,
      Function<LoopMetrics, Duration> value) {
    register(
        registry,
        TimeGauge.builder(
                    "loopsmith." + name,
                    loop,
                    TimeUnit.SECONDS,
                    reading(metrics -> seconds(value.apply(metrics))))
                .description(description)
                .tags(allTags)
            ::register);
  }

  private static ToDoubleFunction<Loop> reading(ToDoubleFunction<LoopMetrics> value) {
    return source -> value.applyAsDouble(source.metrics());
  }

  private static double seconds(Duration duration) {
    return Durations.nanosOf(duration) / 1e9;
  }
}
