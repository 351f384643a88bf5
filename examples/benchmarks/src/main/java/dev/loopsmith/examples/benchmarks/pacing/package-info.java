/** How evenly each way of waiting paces frames, and for how much CPU. */
@NullMarked
package dev.loopsmith.examples.benchmarks.pacing;

import org.jspecify.annotations.NullMarked;
