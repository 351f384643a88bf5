package dev.loopsmith.runtime;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopStall;
import dev.loopsmith.ReplayException;
import dev.loopsmith.Timing;
import dev.loopsmith.internal.StrategyNames;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.frame.Settings;
import dev.loopsmith.runtime.core.observers.TraceFiles;
import dev.loopsmith.runtime.core.pacing.NamedStrategy;
import dev.loopsmith.runtime.core.pacing.Waiter;
import dev.loopsmith.runtime.core.platform.Browser;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.core.platform.Numbers;
import dev.loopsmith.runtime.core.plugins.Catalog;
import dev.loopsmith.runtime.core.plugins.Watcher;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.runtime.rewind.Rewind;
import dev.loopsmith.runtime.rewind.RewindOptions;
import dev.loopsmith.spi.LoopPlugin;
import dev.loopsmith.spi.LoopProtocol;
import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.state.Saved;
import dev.loopsmith.state.Unhashed;
import dev.loopsmith.state.Unsaved;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Overrides a class's {@link LoopConfig} at run time. Get one from the generated class: {@code
 * PongLoop.builder(game).framesPerSecond(monitorRate).build()}.
 *
 * <p>The builder wins over the system properties whose names begin with {@code loopsmith.}, and
 * they win over the annotation. A bad value is refused at the call.
 *
 * @param <L> the generated loop class
 */
@Unsaved
public final class LoopBuilder<L extends Loop> {
  private final Settings settings;
  private final BiFunction<Waiter, @Nullable RewindOptions, L> constructor;
  private final List<LoopListener> listeners = new ArrayList<>();
  private final List<String> usedPlugins = new ArrayList<>();

  /** Null until a call needs it, so that a plain loop loads none of that code. */
  private @Nullable RewindOptions rewind;

  private @Nullable String strategyName;
  private @Nullable WaitStrategy strategy;
  private @Nullable Path pluginDirectory;
  private @Nullable Path traceFile;
  private @Nullable Long seed;
  private @Nullable Path recordTo;
  private @Nullable Path recordToByDefault;
  private @Nullable Path replayFrom;
  private boolean keepsHistory;
  private boolean verifies;
  private boolean watchesStalls;

  /**
   * Not API: the way in from {@code LoopSpec}, which is in another package.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public LoopBuilder(
      Settings settings, BiFunction<Waiter, @Nullable RewindOptions, L> constructor) {
    this.settings = settings;
    this.constructor = constructor;
  }

  /** Overrides {@link LoopConfig#updatesPerSecond()}. */
  public LoopBuilder<L> updatesPerSecond(double updatesPerSecond) {
    settings.updatesPerSecond = Checks.rate("updatesPerSecond", updatesPerSecond);
    return this;
  }

  /** Overrides {@link LoopConfig#framesPerSecond()}. */
  public LoopBuilder<L> framesPerSecond(double framesPerSecond) {
    settings.framesPerSecond = Checks.frameRate(framesPerSecond, settings.timing);
    return this;
  }

  /** Overrides {@link LoopConfig#smoothFrames()}. */
  public LoopBuilder<L> smoothFrames(boolean smoothFrames) {
    settings.smoothFrames = smoothFrames;
    return this;
  }

  /**
   * Makes game time track a reading in which 0 is game time 0, such as the samples that a sound
   * card has played, or a server's time plus a lead. It may be coarse or noisy, and may stop.
   *
   * <p>The loop bends its pace by up to 5%, frames included where it owns them. Over 250 ms behind,
   * it catches up or drops time as after a stall; that far ahead, it waits. It reads the reference
   * once a frame on its own thread, except while paused or at another speed than 1.
   */
  public LoopBuilder<L> follow(LoopClock reference) {
    settings.reference = Checks.notNull("reference", reference);
    return this;
  }

  /** Overrides {@link LoopConfig#maxLagMillis()}. */
  public LoopBuilder<L> maxLagMillis(long maxLagMillis) {
    settings.maxLagMillis = Checks.atLeast("maxLagMillis", maxLagMillis, 0);
    return this;
  }

  /** Overrides {@link LoopConfig#maxFrameSkips()}, for a {@link Timing#FRAME_SKIP} loop. */
  public LoopBuilder<L> maxFrameSkips(int maxFrameSkips) {
    Checks.atLeast("maxFrameSkips", maxFrameSkips, 0);
    if (settings.timing != Timing.FRAME_SKIP) {
      throw Checks.refusal(
          "maxFrameSkips",
          maxFrameSkips,
          "left unset, since "
              + settings.timing
              + " ignores it. Use maxLagMillis to limit catching up");
    }
    settings.maxFrameSkips = maxFrameSkips;
    return this;
  }

  /** Overrides {@link LoopConfig#inactiveFramesPerSecond()}. */
  public LoopBuilder<L> inactiveFramesPerSecond(double inactiveFramesPerSecond) {
    settings.inactiveFramesPerSecond =
        Checks.rate("inactiveFramesPerSecond", inactiveFramesPerSecond);
    return this;
  }

  /** Overrides {@link LoopConfig#pauseWhenInactive()}. */
  public LoopBuilder<L> pauseWhenInactive(boolean pauseWhenInactive) {
    settings.pauseWhenInactive = pauseWhenInactive;
    return this;
  }

  /** Overrides {@link LoopConfig#stopOnExit()}. */
  public LoopBuilder<L> stopOnExit(boolean stopOnExit) {
    settings.stopOnExit = stopOnExit;
    return this;
  }

  /** Overrides {@link LoopConfig#metricsIntervalMillis()}. */
  public LoopBuilder<L> metricsIntervalMillis(long metricsIntervalMillis) {
    settings.metricsIntervalMillis =
        Checks.atLeast("metricsIntervalMillis", metricsIntervalMillis, 1);
    return this;
  }

  /** Overrides {@link LoopConfig#waitStrategy()}. The name is looked up by {@link #build()}. */
  public LoopBuilder<L> waitStrategy(String name) {
    strategyName = Checks.notNull("waitStrategy", name);
    strategy = null;
    return this;
  }

  /**
   * Waits with this instance. It is called even on a {@link ManualClock}, so a test can model a bad
   * timer; if a call leaves that clock where it was, the loop advances it to the deadline.
   */
  public LoopBuilder<L> waitStrategy(WaitStrategy instance) {
    strategy = Checks.notNull("waitStrategy", instance);
    return this;
  }

  /** Also looks for plugins here. Each jar is a plugin, and so is each subfolder of jars. */
  public LoopBuilder<L> pluginDirectory(Path directory) {
    pluginDirectory = Checks.notNull("pluginDirectory", directory);
    return this;
  }

  /**
   * Has the {@link LoopPlugin}s with these names watch the loop. They add to those of earlier calls
   * and of the system property {@code loopsmith.use}, and each runs once. The names are looked up
   * by {@link #build()}.
   */
  public LoopBuilder<L> use(String... names) {
    for (String name : Checks.notNull("use", names)) {
      usedPlugins.add(Checks.notNull("A name of use", name));
    }
    return this;
  }

  /**
   * Starts at this tick instead of 0, and at its game time, as a player who joins a game does.
   * Updates with a rate of their own fall in the same ticks as for one who was there from the
   * start.
   */
  public LoopBuilder<L> firstTick(long tick) {
    settings.firstTick = Checks.atLeast("firstTick", tick, 0);
    settings.hasFirstTick = true;
    return this;
  }

  /** Fixes {@link Loop#seed()}. A replay has the recorded one instead. */
  public LoopBuilder<L> seed(long seed) {
    this.seed = seed;
    return this;
  }

  /**
   * Writes the seed, each input with its tick, measured deltas, changes of rate and checksums to a
   * file, which must be new or empty. A full or slow disk ends the recording with a warning.
   */
  public LoopBuilder<L> record(Path file) {
    Facilities.require("files");
    recordTo = Checks.notNull("record", file);
    return this;
  }

  /**
   * Runs exactly the ticks of a recording, at any speed and frame rate and under any driver, then
   * stops. The first tick that comes out differently stops it with a {@link ReplayException}.
   */
  public LoopBuilder<L> replay(Path file) {
    Facilities.require("files");
    replayFrom = Checks.notNull("replay", file);
    return this;
  }

  /**
   * Keeps the state at the start of each tick of this much game time, for {@link LoopHistory#seek}.
   * In a replay, any length lets it seek in the whole recording.
   */
  public LoopBuilder<L> keepHistory(Duration length) {
    rewind().keepHistory(length);
    keepsHistory = true;
    return this;
  }

  /**
   * Finds what would break a replay, while the game is played: it runs each tick a second time, and
   * watches for changes between ticks. The handler hears of each field once, on the loop's thread.
   */
  public LoopBuilder<L> verify(Consumer<LoopDifference> handler) {
    rewind().verify(handler);
    verifies = true;
    return this;
  }

  /**
   * Takes inputs through {@link Loop#rollback()}, and runs up to this many ticks beyond the last
   * that is confirmed. With 0 it predicts nothing, which is lockstep.
   *
   * @param ticks 0 to 1,000
   * @throws IllegalStateException unless the timing is {@link Timing#FIXED} or {@link
   *     Timing#FRAME_SKIP}
   */
  public LoopBuilder<L> rollback(int ticks) {
    rewind().rollback(ticks, settings);
    return withSharedSeed();
  }

  /**
   * Puts the loop under rollback, and has a protocol trade its inputs. Unless {@link #rollback} is
   * called too, the window is half a second.
   */
  public LoopBuilder<L> protocol(LoopProtocol protocol) {
    rewind().protocol(Checks.notNull("protocol", protocol), settings);
    return withSharedSeed();
  }

  /** A new one for each run would part the peers at once. */
  private LoopBuilder<L> withSharedSeed() {
    if (seed == null) {
      seed = 0L;
    }
    return this;
  }

  /** Like {@link #record}, unless the builder or a system property says to record or to replay. */
  public LoopBuilder<L> recordByDefault(Path file) {
    Facilities.require("files");
    recordToByDefault = Checks.notNull("recordByDefault", file);
    return this;
  }

  /** Makes objects of these types part of the game's state, as {@link Saved} on them would. */
  public LoopBuilder<L> saved(Class<?>... types) {
    rewind().saved(types);
    return this;
  }

  /** Leaves objects of these types out of the game's state, as {@link Unsaved} on them would. */
  public LoopBuilder<L> unsaved(Class<?>... types) {
    rewind().unsaved(types);
    return this;
  }

  /** Makes checksums and verifying pass over objects of these types, as {@link Unhashed} would. */
  public LoopBuilder<L> unhashed(Class<?>... types) {
    rewind().unhashed(types);
    return this;
  }

  /** Makes the static fields that these classes declare part of the game's state. */
  public LoopBuilder<L> saveStatics(Class<?>... types) {
    rewind().saveStatics(types);
    return this;
  }

  /** Lets ticks change the static fields that these classes declare, though they do not go back. */
  public LoopBuilder<L> unsavedStatics(Class<?>... types) {
    rewind().unsavedStatics(types);
    return this;
  }

  /** Takes time from this clock instead of {@code System.nanoTime}. */
  public LoopBuilder<L> clock(LoopClock clock) {
    settings.clock = Checks.notNull("clock", clock);
    return this;
  }

  /** Adds a listener. The loop must not have {@code metrics = false}. */
  public LoopBuilder<L> listener(LoopListener listener) {
    requireMetrics("A listener");
    listeners.add(Checks.notNull("listener", listener));
    return this;
  }

  /**
   * Writes every frame to this file as Trace Event JSON, for Perfetto, replacing what is there. A
   * JVM's second loop to ask for {@code a.json} gets {@code a-2.json}. The loop must not have
   * {@code metrics = false}.
   */
  public LoopBuilder<L> traceFile(Path file) {
    requireMetrics("A trace");
    traceFile = Checks.notNull("traceFile", file);
    return this;
  }

  /**
   * Reports the exceptions of hooks and tasks here, on the loop's thread, and goes on with the next
   * frame instead of stopping. If the handler throws, the loop stops.
   */
  public LoopBuilder<L> onError(Consumer<Exception> handler) {
    settings.onError = Checks.notNull("onError", handler);
    return this;
  }

  /**
   * Reports each frame that is still running after this long, once, and the loop's ending if that
   * is. The call comes on a thread that all loops share, so keep it short.
   */
  public LoopBuilder<L> onStall(Duration after, Consumer<LoopStall> handler) {
    Facilities.require("thread to watch for stalls");
    if (Checks.notNull("after", after).compareTo(Duration.ofMillis(1)) < 0) {
      throw Checks.refusal("after", after, "1 ms or more");
    }
    settings.onStall = Checks.notNull("onStall", handler);
    settings.stallNanos = Checks.nanos("after", after);
    watchesStalls = true;
    return this;
  }

  /**
   * Makes a new loop.
   *
   * @throws IllegalArgumentException if the wait strategy or a plugin is unknown or broken, or the
   *     plugin directory is missing, or the file to replay is no recording of this game
   * @throws IllegalStateException if the game is recorded or has a protocol, and has an input that
   *     cannot be recorded
   * @throws UncheckedIOException if a trace or a recording cannot be opened, or would overwrite one
   */
  public L build() {
    Path directory = pluginDirectory == null ? SystemProperties.path("plugins") : pluginDirectory;
    return usedPlugins.isEmpty() && !SystemProperties.usesPlugins()
        ? newLoop(directory)
        : Facilities.get("plugins", () -> newWatchedLoop(directory));
  }

  /** The plugins load first, so that a wrong name leaves every file as it was. */
  private L newWatchedLoop(@Nullable Path directory) {
    List<Watcher> watchers = new ArrayList<>();
    L loop;
    try {
      Stream.concat(usedPlugins.stream(), SystemProperties.usedPlugins().stream())
          .map(StrategyNames::normalize)
          .filter(name -> !name.isEmpty())
          .distinct()
          .forEachOrdered(name -> watchers.add(Watcher.open(name, directory)));
      loop = newLoop(directory);
    } catch (RuntimeException | Error failure) {
      watchers.forEach(Watcher::release);
      throw failure;
    }
    for (Watcher watcher : watchers) {
      watcher.attachTo(loop, Play.of(loop).listeners);
    }
    return loop;
  }

  private L newLoop(@Nullable Path directory) {
    if (settings.hasFirstTick) {
      Checks.firstTick(settings.firstTick, settings.updatesPerSecond);
    }
    if (!watchesStalls) {
      settings.stallNanos = Numbers.millisToNanos(SystemProperties.stallMillis());
      settings.onStall = settings.stallNanos == 0 ? null : stall -> Log.warn(stall.toString());
    }
    settings.seed = seed == null ? new Random().nextLong() : seed;
    if (!Browser.isTarget()) {
      chooseRecording();
      readHistoryProperties();
    }
    NamedStrategy chosen = chooseStrategy(directory);
    try {
      settings.pluginDirectory = directory;
      settings.listeners = listenersWithTrace();
      L loop = constructor.apply(ManualClock.waiterOn(settings.clock, chosen), rewind);
      if (rewind != null && Rewind.hasPeers(Play.of(loop))) {
        InputState.followFromStart(Play.of(loop));
      }
      return loop;
    } catch (RuntimeException failure) {
      chosen.release();
      throw failure;
    }
  }

  private RewindOptions rewind() {
    if (rewind == null) {
      rewind = new RewindOptions();
    }
    return rewind;
  }

  private void chooseRecording() {
    boolean asked = recordTo != null || replayFrom != null;
    Path recorded = asked ? recordTo : SystemProperties.recording();
    Path replayed = asked ? replayFrom : SystemProperties.replay();
    if (recorded == null && replayed == null) {
      recorded = recordToByDefault;
    }
    if (recorded != null || replayed != null || rewind != null) {
      rewind().useFiles(recorded, replayed);
      rewind().compareState(replayed != null && SystemProperties.comparesState());
    }
  }

  private void readHistoryProperties() {
    Duration length = keepsHistory ? null : SystemProperties.history();
    if (length != null) {
      keepHistory(length);
    }
    if (!verifies && SystemProperties.verifies()) {
      rewind().verifyToLog();
    }
  }

  private NamedStrategy chooseStrategy(@Nullable Path directory) {
    if (directory != null) {
      Facilities.require("files");
    }
    if (strategy == null) {
      return Catalog.open(
          strategyName == null
              ? SystemProperties.waitStrategy(settings.waitStrategy)
              : strategyName,
          directory);
    }
    if (directory != null) {
      Facilities.ifPresent(() -> Catalog.requireDirectory(directory));
    }
    return NamedStrategy.custom(strategy);
  }

  private List<LoopListener> listenersWithTrace() {
    Path byProperty = settings.metrics ? SystemProperties.path("trace") : null;
    List<LoopListener> all = new ArrayList<>(listeners);
    Path named = traceFile;
    if (named != null) {
      all.add(Facilities.get("files", () -> TraceFiles.named(settings.name, named)));
    } else if (byProperty != null) {
      all.add(Facilities.get("files", () -> TraceFiles.byProperty(settings.name, byProperty)));
    }
    return all;
  }

  private void requireMetrics(String what) {
    if (!settings.metrics) {
      throw new IllegalStateException(
          what
              + " needs frame timings, which "
              + settings.name
              + " does not take. Remove metrics = false from its @LoopConfig");
    }
  }
}
