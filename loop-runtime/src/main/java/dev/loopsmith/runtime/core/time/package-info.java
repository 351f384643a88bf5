/** How time is paced, which never goes back. Pure: no clock and no threads. */
@NullMarked
package dev.loopsmith.runtime.core.time;

import org.jspecify.annotations.NullMarked;
