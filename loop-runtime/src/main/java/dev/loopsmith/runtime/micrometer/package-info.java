/** Publishes a loop's metrics through Micrometer, which the application must bring itself. */
@NullMarked
package dev.loopsmith.runtime.micrometer;

import org.jspecify.annotations.NullMarked;
