/** A rollback protocol for two players over UDP. It knows nothing of the game. */
@NullMarked
package dev.loopsmith.examples.duel.net;

import org.jspecify.annotations.NullMarked;
