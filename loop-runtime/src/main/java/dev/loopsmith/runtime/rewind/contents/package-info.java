/** Reads and writes what objects hold besides fields that can be reached, mostly the JDK's. */
@NullMarked
package dev.loopsmith.runtime.rewind.contents;

import org.jspecify.annotations.NullMarked;
