package dev.loopsmith;

import dev.loopsmith.internal.Defaults;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Asks for a {@link Loop} that calls this class's hooks. {@code Pong} gets {@code PongLoop} in the
 * same package, and {@code Outer.Pong} gets {@code Outer_PongLoop}.
 *
 * <pre>
 * &#64;LoopConfig(updatesPerSecond = 120, framesPerSecond = 60)
 * final class Pong {
 *   &#64;Update void update(double seconds) { ball.move(seconds); }
 *   &#64;Render void render(double alpha) { screen.draw(ball, alpha); }
 * }
 *
 * PongLoop.create(new Pong()).run();
 * </pre>
 *
 * <p>The hooks are {@link OnStart}, {@link BeforeFrame}, {@link OnInput}, {@link Update}, {@link
 * Render}, {@link OnMetrics} and {@link OnStop}. They all run on the thread that drives the loop. A
 * hook may be static, inherited or package-private, and may throw checked exceptions. Any may take
 * the {@link LoopTime}. A {@link LoopPart} field brings the hooks of its type.
 *
 * <p>{@code PongLoop.builder(game)} overrides these values at run time.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface LoopConfig {
  /** Stands for the loop's update rate, and follows it when it changes. */
  double MATCH_UPDATES = -Double.MIN_VALUE;

  /** A frame rate at which the loop never waits, because vsync or a host paces it. */
  double UNCAPPED = Double.POSITIVE_INFINITY;

  /** How elapsed time becomes updates. */
  Timing timing() default Timing.FIXED;

  /** The main update rate, from 0.001 to 1,000,000. Fractions such as {@code 1 / 0.6} work. */
  double updatesPerSecond() default Defaults.UPDATES_PER_SECOND;

  /**
   * The frame cap: a rate from 0.001 to 1,000,000, {@link #MATCH_UPDATES} or {@link #UNCAPPED}.
   * {@link Timing#FRAME_SKIP} always matches the updates.
   */
  double framesPerSecond() default MATCH_UPDATES;

  /**
   * Whether a display paces the frames, so that the loop should learn its refresh period and give
   * the game whole periods instead of noisy timestamps. The difference is repaid slowly, never
   * dropped, and irregular frames pass through unchanged.
   */
  boolean smoothFrames() default false;

  /**
   * How late a frame may be and still be caught up; the rest is {@linkplain
   * LoopMetrics#droppedTime() dropped}. 0 never catches up and {@code Long.MAX_VALUE} always does.
   * The default rides out a garbage collection, but does not replay a laptop's sleep.
   */
  long maxLagMillis() default Defaults.MAX_LAG_MILLIS;

  /** For {@link Timing#FRAME_SKIP} only: the most extra updates in one frame. */
  int maxFrameSkips() default Defaults.MAX_FRAME_SKIPS;

  /**
   * How to wait for a frame: {@code adaptive}, {@code park}, {@code sleep}, {@code yield}, {@code
   * hybrid}, {@code spin} or a plugin's name.
   */
  String waitStrategy() default Defaults.WAIT_STRATEGY;

  /**
   * The frame cap after {@link Loop#setActive setActive(false)}. Under rollback, the default is the
   * main rate.
   */
  double inactiveFramesPerSecond() default Defaults.INACTIVE_FRAMES_PER_SECOND;

  /**
   * Whether game time stands still while the loop is inactive. Under rollback, the default is
   * false.
   */
  boolean pauseWhenInactive() default Defaults.PAUSE_WHEN_INACTIVE;

  /**
   * Whether Ctrl-C, SIGTERM and {@code System.exit}, from any thread or hook, stop the loop and run
   * {@link OnStop}. The exit is held up for 5 seconds at most.
   */
  boolean stopOnExit() default false;

  /**
   * Whether to call {@code Toolkit.sync()} after rendering, without which AWT stutters on Linux.
   */
  boolean syncDisplay() default false;

  /** Whether to time each frame's phases. Without it, totals and rates are still kept. */
  boolean metrics() default Defaults.METRICS;

  /** How often rates are worked out and {@link OnMetrics} runs. */
  long metricsIntervalMillis() default Defaults.METRICS_INTERVAL_MILLIS;

  /** Another simple name for the generated class. */
  String name() default "";
}
