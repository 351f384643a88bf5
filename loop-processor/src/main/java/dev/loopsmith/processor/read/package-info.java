/** Reads and checks a game class, and turns it into a model or into problems. */
@NullMarked
package dev.loopsmith.processor.read;

import org.jspecify.annotations.NullMarked;
