/** Online matches. Start at {@link dev.loopsmith.match.Match}. */
@NullMarked
package dev.loopsmith.match;

import org.jspecify.annotations.NullMarked;
