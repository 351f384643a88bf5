/** Finds plugins by name, and keeps a broken one away from the rest. */
@NullMarked
package dev.loopsmith.runtime.core.plugins;

import org.jspecify.annotations.NullMarked;
