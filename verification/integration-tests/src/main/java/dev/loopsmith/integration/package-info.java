/** Tests that run the packaged jars as a user would. They are all under {@code src/test}. */
@NullMarked
package dev.loopsmith.integration;

import org.jspecify.annotations.NullMarked;
