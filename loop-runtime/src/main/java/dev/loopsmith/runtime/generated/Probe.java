package dev.loopsmith.runtime.generated;

import dev.loopsmith.LoopProbe;
import dev.loopsmith.internal.StrategyNames;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.plugins.Catalog;
import dev.loopsmith.runtime.core.plugins.Kind;
import dev.loopsmith.runtime.rewind.Rewind;
import dev.loopsmith.state.StateReader;
import dev.loopsmith.state.Unsaved;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers a tool's questions about one loop. */
@Unsaved
final class Probe implements LoopProbe {
  private final Play play;
  private final Class<?> loop;
  private final Object game;
  private final @Nullable Path pluginDirectory;

  private Probe(Play play, Class<?> loop, Object game, @Nullable Path pluginDirectory) {
    this.play = play;
    this.loop = loop;
    this.game = game;
    this.pluginDirectory = pluginDirectory;
  }

  /** With the constructor in its place, the JVM would load {@code LoopProbe} for every loop. */
  static LoopProbe of(Play play, Class<?> loop, Object game, @Nullable Path pluginDirectory) {
    return new Probe(play, loop, game, pluginDirectory);
  }

  @Override
  public boolean timesFrames() {
    return play.ledger.isTimed();
  }

  @Override
  public boolean canSeek() {
    return Rewind.canSeek(play);
  }

  @Override
  public boolean isVerifying() {
    return Rewind.isVerifying(play);
  }

  @Override
  public String suspects() {
    return Rewind.suspectsOf(play);
  }

  @Override
  public long framePeriodNanos() {
    return (long) play.controls.waitPeriodNanos();
  }

  @Override
  public boolean hasRollback() {
    return Rewind.hasRollback(play);
  }

  @Override
  public List<String> waitStrategies() {
    return Collections.unmodifiableList(
        Facilities.either(
            () -> Catalog.discover(Kind.STRATEGY, pluginDirectory).names(),
            () -> StrategyNames.BUILT_IN));
  }

  @Override
  public StackTraceElement[] stackTrace() {
    Thread owner = play.lifecycle.hasEnded() ? null : play.lifecycle.owner();
    return owner == null ? new StackTraceElement[0] : owner.getStackTrace();
  }

  @Override
  public StateReader newStateReader() {
    return Rewind.newStateReader(play, loop, game);
  }

  @Override
  public Map<String, String> figures() {
    return Rewind.figuresOf(play);
  }
}
