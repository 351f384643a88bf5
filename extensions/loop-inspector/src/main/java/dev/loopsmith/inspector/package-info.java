/** The plugin called {@code inspector}, which shows a running game in a browser. */
@NullMarked
package dev.loopsmith.inspector;

import org.jspecify.annotations.NullMarked;
