/** Rollback and lockstep: inputs by player and tick, and the ticks that are not yet final. */
@NullMarked
package dev.loopsmith.runtime.rewind.rollback;

import org.jspecify.annotations.NullMarked;
