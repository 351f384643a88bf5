/** What a wait-strategy plugin implements. */
@NullMarked
package dev.loopsmith.spi;

import org.jspecify.annotations.NullMarked;
