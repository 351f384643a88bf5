/** libGDX: render() advances a loop with a physics rate and an AI rate. */
@NullMarked
package dev.loopsmith.examples.libgdx;

import org.jspecify.annotations.NullMarked;
