/**
 * Joins recordings, history, verifying and rollback into the one supervisor that the core knows.
 */
@NullMarked
package dev.loopsmith.runtime.rewind;

import org.jspecify.annotations.NullMarked;
