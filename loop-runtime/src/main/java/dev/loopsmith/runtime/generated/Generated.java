package dev.loopsmith.runtime.generated;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a generated loop. Coverage and lint tools know the simple name. The JDK's annotation would
 * not do: a named module need not read it, and it is gone from the class file, where the processor
 * looks to tell its earlier output from a user's class.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Generated {}
