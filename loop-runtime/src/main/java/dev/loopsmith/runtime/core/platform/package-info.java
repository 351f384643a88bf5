/**
 * All that Java 8, Android or a browser may lack. Only this package may name a newer API, and only
 * behind a check that it is there.
 */
@NullMarked
package dev.loopsmith.runtime.core.platform;

import org.jspecify.annotations.NullMarked;
