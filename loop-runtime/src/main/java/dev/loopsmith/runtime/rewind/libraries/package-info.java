/** What going back knows of the libraries that games are made of, one file for each. */
@NullMarked
package dev.loopsmith.runtime.rewind.libraries;

import org.jspecify.annotations.NullMarked;
