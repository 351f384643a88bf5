package dev.loopsmith;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that gets each input of one type from {@link Loop#send}, once, just before a
 * tick's timers and updates. It takes the input, and may take the {@link Loop} and the {@link
 * LoopTime}, in any order.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnInput {
  /**
   * The method's place among those with this annotation, lowest first. Two may share one only if no
   * input can be of both their types.
   */
  int order() default 0;
}
