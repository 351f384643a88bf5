/** What comes to the ticks from outside, and the log that lets them be run again. */
@NullMarked
package dev.loopsmith.runtime.core.journal;

import org.jspecify.annotations.NullMarked;
