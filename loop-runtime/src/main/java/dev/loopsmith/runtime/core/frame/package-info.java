/** The one way through a frame, for every driver and clock. */
@NullMarked
package dev.loopsmith.runtime.core.frame;

import org.jspecify.annotations.NullMarked;
