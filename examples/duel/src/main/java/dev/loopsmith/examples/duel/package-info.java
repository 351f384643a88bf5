/** The duel's windows and commands, which join its rules to its protocol. */
@NullMarked
package dev.loopsmith.examples.duel;

import org.jspecify.annotations.NullMarked;
