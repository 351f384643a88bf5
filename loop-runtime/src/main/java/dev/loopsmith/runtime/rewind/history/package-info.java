/** Snapshots, seeking and verifying: when the state is saved, and where the loop goes back to. */
@NullMarked
package dev.loopsmith.runtime.rewind.history;

import org.jspecify.annotations.NullMarked;
