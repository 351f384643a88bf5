/** Reads a game's class files, and loads no class. */
@NullMarked
package dev.loopsmith.runtime.rewind.bytecode;

import org.jspecify.annotations.NullMarked;
