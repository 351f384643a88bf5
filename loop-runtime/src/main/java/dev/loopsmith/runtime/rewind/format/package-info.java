/**
 * The file format of recordings, and the game's values in it. It knows nothing of a running loop.
 */
@NullMarked
package dev.loopsmith.runtime.rewind.format;

import org.jspecify.annotations.NullMarked;
