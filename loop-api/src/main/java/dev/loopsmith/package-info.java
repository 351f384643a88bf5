/**
 * The annotations that describe a game loop, and the types that a game uses to control and watch
 * it. Start at {@link dev.loopsmith.LoopConfig}.
 */
@NullMarked
package dev.loopsmith;

import org.jspecify.annotations.NullMarked;
