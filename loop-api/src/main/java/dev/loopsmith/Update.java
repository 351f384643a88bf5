package dev.loopsmith;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.concurrent.TimeUnit;

/**
 * Marks a method that moves the game on, as often as the {@link Timing} says. A {@link LoopConfig}
 * class needs one, or a {@link Render} or {@link OnInput} hook. It may take the {@link Loop} and
 * the delta, in any order. The delta is a {@code double} or a {@code float}, or with a {@link
 * #unit()} also a {@code long}.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Update {
  /**
   * The method's place among those with this annotation, lowest first. No two may share one at the
   * same rate.
   */
  int order() default 0;

  /**
   * The unit of the delta. A {@code long} delta needs this written out, and its remainder is
   * carried: 60 Hz in milliseconds gives 16, 17, 17, and the sum stays exact.
   */
  TimeUnit unit() default TimeUnit.SECONDS;

  /**
   * A fixed rate of this method alone, from 0.001 to 1,000,000, under any policy. Steps of
   * different rates run in game-time order; at one instant, by {@link #order()}, then the faster
   * first.
   */
  double perSecond() default LoopConfig.MATCH_UPDATES;
}
