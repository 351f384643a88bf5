/** JavaFX: an AnimationTimer advances the loop. */
@NullMarked
package dev.loopsmith.examples.javafx;

import org.jspecify.annotations.NullMarked;
