/** What has been played: all of the loop that goes back with the game. It knows no clock. */
@NullMarked
package dev.loopsmith.runtime.core.played;

import org.jspecify.annotations.NullMarked;
