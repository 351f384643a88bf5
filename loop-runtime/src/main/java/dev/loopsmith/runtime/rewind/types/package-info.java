/** Sorts classes and fields by what they are, and by what a game has said of them. */
@NullMarked
package dev.loopsmith.runtime.rewind.types;

import org.jspecify.annotations.NullMarked;
