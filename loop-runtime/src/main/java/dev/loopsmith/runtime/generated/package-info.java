/** What generated loops call; games do not. It matches only the processor of the same version. */
@NullMarked
package dev.loopsmith.runtime.generated;

import org.jspecify.annotations.NullMarked;
