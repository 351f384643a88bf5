/** A program whose ticks keep in step with the sound card that plays their samples. */
@NullMarked
package dev.loopsmith.examples.audio;

import org.jspecify.annotations.NullMarked;
