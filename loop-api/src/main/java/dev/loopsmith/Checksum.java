package dev.loopsmith;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field, or a method with no parameters, whose value must come out the same in a replay. It
 * is hashed after each tick while recording or replaying, in parts too, and costs nothing
 * otherwise.
 *
 * <p>Its type may be a primitive or its box, a string, an enum, or a record, sealed type, array or
 * list of those, or a final class that is built like a record.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Checksum {}
