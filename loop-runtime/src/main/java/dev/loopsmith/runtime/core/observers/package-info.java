/** Passes finished frames on: to listeners, to Java Flight Recorder and to trace files. */
@NullMarked
package dev.loopsmith.runtime.core.observers;

import org.jspecify.annotations.NullMarked;
