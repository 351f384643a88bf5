/** What it takes to run an instant again: a log of what it was given, and a hold on its effects. */
@NullMarked
package dev.loopsmith.runtime.rewind.journal;

import org.jspecify.annotations.NullMarked;
