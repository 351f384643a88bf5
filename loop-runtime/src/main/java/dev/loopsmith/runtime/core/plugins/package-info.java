/** Finds wait strategies by name, and keeps a broken plugin away from the rest. */
@NullMarked
package dev.loopsmith.runtime.core.plugins;

import org.jspecify.annotations.NullMarked;
