/** What any thread may ask of a loop, and where the loop is in its life. */
@NullMarked
package dev.loopsmith.runtime.core.control;

import org.jspecify.annotations.NullMarked;
