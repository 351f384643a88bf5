/** The duel's windows and commands, which put its rules online. */
@NullMarked
package dev.loopsmith.examples.duel;

import org.jspecify.annotations.NullMarked;
