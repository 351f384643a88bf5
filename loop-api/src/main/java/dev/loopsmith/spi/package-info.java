/** What a plugin implements. */
@NullMarked
package dev.loopsmith.spi;

import org.jspecify.annotations.NullMarked;
