/** The duel's rules. They know nothing of the network or the screen. */
@NullMarked
package dev.loopsmith.examples.duel.rules;

import org.jspecify.annotations.NullMarked;
