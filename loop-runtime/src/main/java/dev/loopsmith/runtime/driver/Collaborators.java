package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopListener;
import dev.loopsmith.runtime.pacing.Waiter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The objects that the builder gives one loop to work with. */
public record Collaborators(
    LoopClock clock,
    Waiter waiter,
    @Nullable Path pluginDirectory,
    List<LoopListener> listeners,
    @Nullable Consumer<? super Exception> onError) {}
