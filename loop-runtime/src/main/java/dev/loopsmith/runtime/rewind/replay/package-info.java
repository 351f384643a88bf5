/** The journals of a loop that is being recorded or replayed. */
@NullMarked
package dev.loopsmith.runtime.rewind.replay;

import org.jspecify.annotations.NullMarked;
