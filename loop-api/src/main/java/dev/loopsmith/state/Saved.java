package dev.loopsmith.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes the objects of a type, and of its subtypes, part of a game's state, although they look as
 * if they stood for something outside the heap. Such a class is {@code AutoCloseable}, is a
 * component or a thread, or has native methods. Without this mark or {@link Unsaved}, it is
 * refused.
 *
 * <p>Only the fields go back. What a superclass of the platform's holds, such as a panel's size, is
 * left alone.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Saved {}
