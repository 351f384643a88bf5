/** How evenly each way of waiting paces frames, and for how much CPU. */
@NullMarked
package dev.loopsmith.benchmarks.pacing;

import org.jspecify.annotations.NullMarked;
