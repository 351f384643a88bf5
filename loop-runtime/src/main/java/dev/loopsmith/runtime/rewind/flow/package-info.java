/** Follows calls and values through a game's code, to tell what each line can do. */
@NullMarked
package dev.loopsmith.runtime.rewind.flow;

import org.jspecify.annotations.NullMarked;
