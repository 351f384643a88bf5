/** What a match costs a player's line, and a server's cores. */
@NullMarked
package dev.loopsmith.benchmarks.match;

import org.jspecify.annotations.NullMarked;
