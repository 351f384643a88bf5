package dev.loopsmith.processor.model;

import dev.loopsmith.Timing;
import java.util.Map;

/**
 * A class's {@code @LoopConfig}.
 *
 * @param specValues what to set on the runtime's {@code LoopSpec}, by method name, in a fixed order
 */
public record ConfigModel(
    Timing timing,
    double updatesPerSecond,
    double framesPerSecond,
    boolean syncDisplay,
    boolean metrics,
    Map<String, Object> specValues) {}
