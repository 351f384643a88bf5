/** When the next frame is due, and the built-in ways of waiting for it. */
@NullMarked
package dev.loopsmith.runtime.core.pacing;

import org.jspecify.annotations.NullMarked;
