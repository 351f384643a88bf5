package dev.loopsmith.runtime.rewind.causes;

import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.bytecode.ClassFiles;
import dev.loopsmith.runtime.rewind.bytecode.Shrinking;
import dev.loopsmith.runtime.rewind.flow.Analysis;
import dev.loopsmith.runtime.rewind.flow.Explainer;
import dev.loopsmith.runtime.rewind.flow.Residents;
import dev.loopsmith.runtime.rewind.types.Marks;
import java.lang.ref.SoftReference;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What has been found in one game class's code, for all of its loops. Any thread may call it. */
final class GameCode {
  /** Loops of one game differ only if their marks do, or the classes in their first states. */
  private static final int MOST_KEPT = 32;

  private static final int MOST_UNREAD_NAMED = 10;

  private static final Map<Class<?>, GameCode> BY_GAME = new WeakHashMap<>();

  private final ArrayDeque<Map.Entry<String, Analysis>> kept = new ArrayDeque<>();
  private final Set<String> said = new HashSet<>();
  private boolean hasFailed;

  /** It leads to the game's class loader, which must be free to go. */
  private SoftReference<@Nullable ClassFiles> files = new SoftReference<>(null);

  private final boolean logs;

  GameCode(boolean logs) {
    this.logs = logs;
  }

  static GameCode of(Class<?> game) {
    synchronized (BY_GAME) {
      return BY_GAME.computeIfAbsent(game, each -> new GameCode(true));
    }
  }

  /** Returns null if the code cannot be read at all. */
  synchronized @Nullable Analysis analysis(
      Class<?> loop, Class<?> game, Marks marks, Residents residents, boolean mustExplain) {
    String settings = loop.getName() + marks;
    for (Map.Entry<String, Analysis> entry : kept) {
      Analysis known = entry.getValue();
      if (entry.getKey().equals(settings)
          && known.holdFor(residents)
          && (!mustExplain || known.explainer() != null)) {
        return known;
      }
    }
    try {
      return hasFailed ? null : read(settings, loop, game, marks, residents, mustExplain);
    } catch (RuntimeException
        | AssertionError
        | LinkageError
        | StackOverflowError
        | OutOfMemoryError failure) {
      // ASM throws an AssertionError at a damaged descriptor.
      hasFailed = true;
      if (logs) {
        Log.warn(
            "The code of " + game.getName() + " could not be read. " + Wording.UNCHECKED, failure);
      }
      return null;
    }
  }

  private Analysis read(
      String settings,
      Class<?> loop,
      Class<?> game,
      Marks marks,
      Residents residents,
      boolean mustExplain) {
    ClassFiles known = files.get();
    // A shrinker may move the game to any package, but its rules keep the loop's name.
    ClassFiles used = known != null ? known : new ClassFiles(Shrinking.HAS_RUN ? loop : game);
    files = new SoftReference<>(used);
    Analysis analysis = new Analysis(used, loop, game, marks, residents);
    if (mustExplain) {
      // That may come to more files that cannot be read.
      analysis.explainer();
    }
    kept.addFirst(new AbstractMap.SimpleImmutableEntry<>(settings, analysis));
    if (kept.size() > MOST_KEPT) {
      kept.removeLast();
    }
    List<String> unread = new ArrayList<>();
    used.unread().forEach((name, reason) -> unread.add(name + ": " + reason));
    unread.removeIf(each -> !isNews(each));
    if (logs && !unread.isEmpty()) {
      Log.warn(
          "Some code of "
              + game.getName()
              + " could not be read. "
              + Wording.UNCHECKED
              + Wording.list(unread, MOST_UNREAD_NAMED));
    }
    return analysis;
  }

  synchronized @Nullable Explainer explainerOf(Analysis analysis) {
    return analysis.explainer();
  }

  /** Returns whether no loop of this game has said that yet. */
  synchronized boolean isNews(String message) {
    return said.add(message);
  }
}
