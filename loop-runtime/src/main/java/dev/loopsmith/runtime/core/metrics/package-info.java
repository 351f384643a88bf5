/** Records frames without locks or allocation, and makes snapshots of the record. */
@NullMarked
package dev.loopsmith.runtime.core.metrics;

import org.jspecify.annotations.NullMarked;
