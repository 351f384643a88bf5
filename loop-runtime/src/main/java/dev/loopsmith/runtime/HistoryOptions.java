package dev.loopsmith.runtime;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.frame.HistorySettings;
import dev.loopsmith.runtime.core.frame.Settings;
import dev.loopsmith.runtime.core.metrics.Durations;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.Log;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers what a builder is told of going back. */
final class HistoryOptions {
  private static final int LONGEST_WINDOW = 1000;
  private static final List<Class<?>> IN_PLAYED_STATE =
      Arrays.asList(
          ArrayList.class,
          LinkedHashMap.class,
          PriorityQueue.class,
          Object[].class,
          double[].class,
          boolean[].class);

  private final Settings settings;
  private double keptNanos;
  private @Nullable Consumer<? super LoopDifference> verifier;
  private @Nullable Integer window;
  private List<Class<?>> unsaved = Collections.emptyList();
  private List<Class<?>> statics = Collections.emptyList();

  /** Only the calls that need a history name it, so a web build of any other game has none. */
  private Consumer<Loop> opener = loop -> {};

  private Consumer<Loop> rollbackOpener = loop -> {};

  HistoryOptions(Settings settings) {
    this.settings = settings;
  }

  void keepHistory(Duration length) {
    if (Checks.notNull("keepHistory", length).isNegative() || length.isZero()) {
      throw Checks.refusal("keepHistory", length, "longer than zero");
    }
    require("keepHistory");
    keptNanos = Durations.nanosOf(length);
    opener = Loop::history;
  }

  void verify(Consumer<? super LoopDifference> handler) {
    Checks.notNull("verify", handler);
    require("verify");
    verifier = handler;
    opener = Loop::history;
  }

  void rollback(int ticks) {
    if (ticks < 0 || ticks > LONGEST_WINDOW) {
      throw Checks.refusal("rollback", ticks, "from 0 to 1,000 ticks");
    } else if (settings.timing != Timing.FIXED && settings.timing != Timing.FRAME_SKIP) {
      throw new IllegalStateException(
          "Rollback needs ticks that are the same for every player, and "
              + settings.timing
              + " measures them. Give "
              + settings.name
              + " the timing FIXED or FRAME_SKIP");
    }
    require("rollback");
    window = ticks;
    rollbackOpener = Loop::rollback;
  }

  private void require(String call) {
    if (settings.game == null) {
      throw new IllegalStateException(Checks.tooOld(call, settings.name));
    }
  }

  void unsaved(Class<?>[] types) {
    List<Class<?>> all = with(unsaved, "unsaved", types);
    for (Class<?> type : all) {
      if (IN_PLAYED_STATE.stream().anyMatch(type::isAssignableFrom)) {
        throw Checks.refusal(
            "A type of unsaved",
            type.getName(),
            "a narrower one, since the loop's own state is kept in such objects. Or mark the fields @Unsaved");
      }
    }
    unsaved = all;
  }

  void saveStatics(Class<?>[] types) {
    statics = with(statics, "saveStatics", types);
  }

  private static List<Class<?>> with(List<Class<?>> known, String call, Class<?>[] more) {
    List<Class<?>> all = new ArrayList<>(known);
    for (Class<?> type : Checks.notNull(call, more)) {
      if (!all.contains(Checks.notNull("A type of " + call, type))) {
        all.add(type);
      }
    }
    return all;
  }

  /** Makes a loop with these options, and with the system properties for any that are not set. */
  <L extends Loop> L build(Supplier<L> constructor) {
    Facilities.ifPresent(this::readProperties);
    Object game = settings.game;
    settings.history =
        game == null
            ? null
            : new HistorySettings(game, keptNanos, verifier, window, unsaved, statics);
    L loop = constructor.get();
    opener.accept(loop);
    rollbackOpener.accept(loop);
    return loop;
  }

  /** A property is for the whole JVM, which may also run loops that are too old for it. */
  private void readProperties() {
    Duration length = keptNanos > 0 ? null : SystemProperties.history();
    boolean verifies = verifier == null && SystemProperties.verifies();
    if (settings.game == null && (length != null || verifies)) {
      Log.warn(Checks.tooOld(verifies ? "loopsmith.verify" : "loopsmith.history", settings.name));
      return;
    }
    if (length != null) {
      keepHistory(length);
    }
    if (verifies) {
      verify(difference -> Log.warn(difference.toString()));
    }
  }
}
