/** Small questions about the compiler's elements, which reading and reporting both ask. */
@NullMarked
package dev.loopsmith.processor.source;

import org.jspecify.annotations.NullMarked;
