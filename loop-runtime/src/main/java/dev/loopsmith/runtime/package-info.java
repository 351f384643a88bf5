/**
 * What a game uses at run time: the builder, a clock for tests, the list of wait strategies, and a
 * meter and a pacer for hand-written loops.
 */
@NullMarked
package dev.loopsmith.runtime;

import org.jspecify.annotations.NullMarked;
