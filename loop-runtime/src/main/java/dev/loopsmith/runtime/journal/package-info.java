/** What comes to the ticks from outside, and the log that lets them be run again. */
@NullMarked
package dev.loopsmith.runtime.journal;

import org.jspecify.annotations.NullMarked;
