/** The state as a tree, for a tool to show. */
@NullMarked
package dev.loopsmith.runtime.rewind.view;

import org.jspecify.annotations.NullMarked;
