/**
 * The annotation processor. It flows one way: readers check the source and fill a model, and
 * writers turn the model into code without checking anything.
 */
@NullMarked
package dev.loopsmith.processor;

import org.jspecify.annotations.NullMarked;
