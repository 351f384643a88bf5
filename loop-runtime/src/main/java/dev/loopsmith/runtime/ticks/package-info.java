/** What waits for a tick: inputs and timers. */
@NullMarked
package dev.loopsmith.runtime.ticks;

import org.jspecify.annotations.NullMarked;
