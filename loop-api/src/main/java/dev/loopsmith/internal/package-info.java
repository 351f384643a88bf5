/** Rules that the processor and the runtime must agree on. Not API. */
@NullMarked
package dev.loopsmith.internal;

import org.jspecify.annotations.NullMarked;
