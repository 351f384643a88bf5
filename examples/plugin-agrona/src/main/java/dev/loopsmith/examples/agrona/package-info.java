/** A wait-strategy plugin with a dependency of its own. */
@NullMarked
package dev.loopsmith.examples.agrona;

import org.jspecify.annotations.NullMarked;
