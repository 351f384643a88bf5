package dev.loopsmith;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field whose declared type's hooks run with its owner's. A part may have parts, and one
 * that is null is skipped.
 *
 * <p>Assigning the field changes scene, once the tick or phase under way is over: the old value's
 * {@link OnStop} runs, then the new one's {@link OnStart}, and their duration is not game time. A
 * value that moves to another such field runs on, with neither.
 */
@Retention(RetentionPolicy.RUNTIME) // Shrinkers drop any other, and going back looks for it.
@Target(ElementType.FIELD)
public @interface LoopPart {
  /**
   * The part's place among its owner's hooks, lowest first. At a tie the owner's come first, then
   * the parts as they are declared.
   */
  int order() default 0;
}
