/** Reads any graph of objects, and writes it back in place. It knows nothing of ticks. */
@NullMarked
package dev.loopsmith.runtime.rewind.state;

import org.jspecify.annotations.NullMarked;
