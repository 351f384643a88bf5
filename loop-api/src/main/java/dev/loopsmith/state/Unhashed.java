package dev.loopsmith.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes rollback's checksums, and verifying, pass over a field or the objects of a type and its
 * subtypes. They still go back. It is for what may differ between peers and decides nothing, such
 * as a profiling timer or a cache.
 *
 * <p>What can be reached only through such a field or object is passed over too.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface Unhashed {}
