/** Turns a model into the source of a loop, without checking anything. */
@NullMarked
package dev.loopsmith.processor.write;

import org.jspecify.annotations.NullMarked;
