package dev.loopsmith.runtime.rewind.causes;

import dev.loopsmith.runtime.core.platform.Browser;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.bytecode.ClassFiles;
import dev.loopsmith.runtime.rewind.flow.Analysis;
import dev.loopsmith.runtime.rewind.flow.Explainer;
import dev.loopsmith.runtime.rewind.flow.Residents;
import dev.loopsmith.runtime.rewind.flow.StaticChange;
import dev.loopsmith.runtime.rewind.flow.Suspect;
import dev.loopsmith.runtime.rewind.types.Marks;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What in one loop's code would break a rewind, a replay or a match. For the loop's thread. */
public final class Causes {
  /** What the builder was told of static fields, and what the loop does. */
  public static final class Options {
    public final Set<String> savedStatics = new HashSet<>();
    public final Set<String> unsavedStatics = new HashSet<>();
    public boolean verifies;
    public boolean rollsBack;

    /** Whether it reads for a tool: on any one thread, with nothing logged, kept or waited for. */
    public boolean isForTool;
  }

  private final Class<?> loop;
  private final Class<?> game;
  private final Marks marks;
  private final Options options;

  /** Of the call that made the loop, or that first asked for its history. */
  private final StackTraceElement[] stack;

  private boolean hasRead;
  private final List<StaticChange> statics = new ArrayList<>();
  private final List<Suspect> ofChance = new ArrayList<>();
  private volatile String adviceOnChance = "";
  private @Nullable Explainer explainer;

  public Causes(Class<?> loop, Class<?> game, Marks marks, Options options) {
    this.loop = loop;
    this.game = game;
    this.marks = marks;
    this.options = options;
    stack =
        Facilities.either(() -> new Throwable().getStackTrace(), () -> new StackTraceElement[0]);
  }

  /**
   * Reads the code, unless that is done or the platform has none, and logs what is only suspect.
   */
  public void read(Supplier<Residents> census) {
    if (!hasRead) {
      hasRead = true;
      Facilities.ifPresent(
          () -> {
            if (ClassFiles.EXIST) {
              readWith(census.get());
            }
          });
    }
  }

  public boolean hasRead() {
    return hasRead;
  }

  private void readWith(Residents residents) {
    for (StackTraceElement call : stack) {
      if (!Types.isOfPlatform(call.getClassName())) {
        residents.launchers.add(call.getClassName() + "." + call.getMethodName());
      }
    }
    GameCode code = options.isForTool ? new GameCode(false) : GameCode.of(game);
    Analysis analysis = code.analysis(loop, game, marks, residents, options.verifies);
    if (analysis == null) {
      return;
    }
    explainer = options.verifies ? code.explainerOf(analysis) : null;
    statics.addAll(analysis.statics);
    statics.removeIf(
        change ->
            options.savedStatics.contains(change.owner)
                || options.unsavedStatics.contains(change.owner)
                || (change.isOfConstants && residents.hasObjectOf(change.owner)));
    analysis.ofChance.stream().filter(this::counts).forEach(ofChance::add);
    String name = loop.getSimpleName();
    if (!ofChance.isEmpty() && (options.verifies || options.rollsBack)) {
      String message = Wording.ofChance(name, ofChance);
      adviceOnChance = message;
      if (code.isNews(message) || options.verifies) {
        Log.warn(message);
      }
    }
    if (!analysis.disposals.isEmpty() && options.verifies) {
      Log.warn(Wording.ofDisposals(name, analysis.disposals));
    }
  }

  private boolean counts(Suspect suspect) {
    return !options.savedStatics.contains(suspect.staticOwner);
  }

  /** Returns the static fields that ticks can change, and of which the game has said nothing. */
  public List<StaticChange> statics() {
    return statics;
  }

  /** Returns the lines that use chance or a clock. */
  public List<Suspect> ofChance() {
    return ofChance;
  }

  /** Returns the warning about those lines, or an empty text. Any thread may ask. */
  public String adviceOnChance() {
    return adviceOnChance;
  }

  /**
   * Returns the lines that most likely made a field differ, with the likeliest first.
   *
   * @param way the fields on the way to it, with the last first
   */
  public List<Suspect> explain(List<Field> way, boolean isOutsideTick) {
    if (Browser.isTarget() || explainer == null) {
      return Collections.emptyList();
    }
    return isOutsideTick
        ? explainer.explainOutsideTicks(way)
        : explainer.explainInTick(way, this::counts);
  }
}
