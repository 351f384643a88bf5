package dev.loopsmith;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that runs at the top of every frame, also while paused or inactive, so poll input
 * here. It may take the {@link Loop}.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface BeforeFrame {
  /** The method's place among those with this annotation, lowest first. No two may share one. */
  int order() default 0;
}
