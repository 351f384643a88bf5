package dev.loopsmith.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps something out of a game's state, so that it does not go back: settings, caches, or what
 * only drawing changes. Nothing that a tick decides should depend on it.
 *
 * <p>Such a field is neither read nor written. An object of such a type, or of a subtype, is left
 * out: a reference to it goes back, and its own fields do not.
 *
 * <p>On a static field, it lets ticks change that field, which a game that goes back is otherwise
 * refused for. On a type, it says nothing of the static fields.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface Unsaved {}
