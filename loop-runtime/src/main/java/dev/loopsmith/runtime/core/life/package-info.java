/** A loop's life: who drives, owns and supervises it, and what a failure does to it. */
@NullMarked
package dev.loopsmith.runtime.core.life;

import org.jspecify.annotations.NullMarked;
