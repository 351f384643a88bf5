/** Keys and the pointer as inputs that record, from any host and with no window toolkit. */
@NullMarked
package dev.loopsmith.runtime.input;

import org.jspecify.annotations.NullMarked;
