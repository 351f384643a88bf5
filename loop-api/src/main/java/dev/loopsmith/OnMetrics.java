package dev.loopsmith;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that runs once every {@link LoopConfig#metricsIntervalMillis()}, after a frame. It
 * may take the {@link Loop} and the {@link LoopMetrics}, in any order.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnMetrics {
  /** The method's place among those with this annotation, lowest first. No two may share one. */
  int order() default 0;
}
