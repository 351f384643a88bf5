/** When a frame starts, on a thread, a pool or a host's call, and who ends the loop. */
@NullMarked
package dev.loopsmith.runtime.core.driver;

import org.jspecify.annotations.NullMarked;
