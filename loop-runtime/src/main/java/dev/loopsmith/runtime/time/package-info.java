/** The arithmetic of game time. Pure: no clock and no threads. */
@NullMarked
package dev.loopsmith.runtime.time;

import org.jspecify.annotations.NullMarked;
