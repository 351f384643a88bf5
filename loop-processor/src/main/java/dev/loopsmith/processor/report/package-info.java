/** All that the processor can say, and the line at which it says it. */
@NullMarked
package dev.loopsmith.processor.report;

import org.jspecify.annotations.NullMarked;
