/** Finds and words the lines of a game that would break a rewind, a replay or a match. */
@NullMarked
package dev.loopsmith.runtime.rewind.causes;

import org.jspecify.annotations.NullMarked;
