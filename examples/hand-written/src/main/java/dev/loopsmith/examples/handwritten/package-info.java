/** A hand-written loop that uses only FrameMeter and FramePacer. */
@NullMarked
package dev.loopsmith.examples.handwritten;

import org.jspecify.annotations.NullMarked;
