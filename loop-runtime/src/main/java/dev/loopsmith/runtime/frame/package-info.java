/** The one way through a frame, for every driver and clock. */
@NullMarked
package dev.loopsmith.runtime.frame;

import org.jspecify.annotations.NullMarked;
