/** Pacing, frame cost, allocation, stop latency and processor speed. */
@NullMarked
package dev.loopsmith.examples.benchmarks;

import org.jspecify.annotations.NullMarked;
