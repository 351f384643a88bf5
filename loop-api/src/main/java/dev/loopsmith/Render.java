package dev.loopsmith;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that runs once a frame after the updates, also while paused. It may take the
 * {@link Loop} and a {@code double} or {@code float} alpha, in any order. Draw a moving thing at
 * {@code previous + (current - previous) * alpha}.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Render {
  /** The method's place among those with this annotation, lowest first. No two may share one. */
  int order() default 0;
}
