/** A headless server that runs thousands of loops on two threads. */
@NullMarked
package dev.loopsmith.examples.rooms;

import org.jspecify.annotations.NullMarked;
