/** What a loop is written from, already checked. It holds none of the compiler's elements. */
@NullMarked
package dev.loopsmith.processor.model;

import org.jspecify.annotations.NullMarked;
