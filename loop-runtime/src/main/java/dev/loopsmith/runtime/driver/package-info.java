/** Runs frames: the life cycle, control from other threads, the task queue and the drivers. */
@NullMarked
package dev.loopsmith.runtime.driver;

import org.jspecify.annotations.NullMarked;
