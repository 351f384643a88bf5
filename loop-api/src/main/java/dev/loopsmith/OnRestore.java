package dev.loopsmith;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that runs after a {@linkplain LoopHistory#seek seek} or a {@linkplain
 * LoopHistory#restore restore}, to redraw a screen or flush sound. It runs outside any tick, after
 * the frame's steps and before its {@link Render} hooks, and once however many jumps there were. It
 * should leave the game's state alone. It may take the {@link Loop}.
 *
 * <p>Neither a correction under rollback nor verifying's second run calls it, since each ends at
 * the tick where the game was.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnRestore {
  /** The method's place among those with this annotation, lowest first. No two may share one. */
  int order() default 0;
}
