/** Ties a loop to an AWT or Swing window. Only games that use it need {@code java.desktop}. */
@NullMarked
package dev.loopsmith.runtime.awt;

import org.jspecify.annotations.NullMarked;
