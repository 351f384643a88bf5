/**
 * What generated loops call; games do not. A loop compiled against an earlier release links to
 * these types, so their members are only ever added to.
 */
@NullMarked
package dev.loopsmith.runtime.generated;

import org.jspecify.annotations.NullMarked;
