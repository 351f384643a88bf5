/** The {@code native} wait strategy: {@code adaptive}, with the best timer that the system has. */
@NullMarked
package dev.loopsmith.nativewait;

import org.jspecify.annotations.NullMarked;
