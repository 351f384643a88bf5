/** Breakout in Swing, with an overlay that shows the loop at work. */
@NullMarked
package dev.loopsmith.examples.breakout;

import org.jspecify.annotations.NullMarked;
