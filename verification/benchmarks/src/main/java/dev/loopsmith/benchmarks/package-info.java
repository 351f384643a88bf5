/** Pacing, frame cost, allocation, stop latency and processor speed. */
@NullMarked
package dev.loopsmith.benchmarks;

import org.jspecify.annotations.NullMarked;
