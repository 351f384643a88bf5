package dev.loopsmith;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that runs once, before the first frame. The time that it takes is not game time,
 * so load assets here. It may take the {@link Loop}.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnStart {
  /** The method's place among those with this annotation, lowest first. No two may share one. */
  int order() default 0;
}
