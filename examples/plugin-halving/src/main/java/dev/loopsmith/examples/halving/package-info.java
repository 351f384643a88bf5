/** A wait-strategy plugin in one jar. */
@NullMarked
package dev.loopsmith.examples.halving;

import org.jspecify.annotations.NullMarked;
