/** What a game says of its state, for snapshots. */
@NullMarked
package dev.loopsmith.state;

import org.jspecify.annotations.NullMarked;
