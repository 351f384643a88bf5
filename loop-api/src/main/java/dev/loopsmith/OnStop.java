package dev.loopsmith;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that runs once after the last frame, however the loop ended, provided that it got
 * as far as {@link OnStart}. It runs even if another such method throws. It may take the {@link
 * Loop}.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnStop {
  /** The method's place among those with this annotation, lowest first. No two may share one. */
  int order() default 0;
}
