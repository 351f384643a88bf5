/** What it costs to go back in time, beside hand-written code and two libraries. */
@NullMarked
package dev.loopsmith.benchmarks.history;

import org.jspecify.annotations.NullMarked;
