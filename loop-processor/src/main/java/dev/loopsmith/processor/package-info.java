/**
 * The annotation processor. Data flows one way: {@code read} checks the source and fills a {@code
 * model}, or tells {@code report} why it cannot, and {@code write} turns the model into code. Only
 * {@link dev.loopsmith.processor.LoopProcessor} knows all the stages. No package here is an API.
 */
@NullMarked
package dev.loopsmith.processor;

import org.jspecify.annotations.NullMarked;
