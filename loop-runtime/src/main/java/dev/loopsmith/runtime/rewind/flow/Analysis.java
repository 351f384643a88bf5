package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassFiles;
import dev.loopsmith.runtime.rewind.bytecode.Shrinking;
import dev.loopsmith.runtime.rewind.types.Marks;
import java.lang.ref.SoftReference;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a game's code can do to its loop. It keeps no class alive, and any thread may read it. */
public final class Analysis {
  public final List<StaticChange> statics;

  /** The lines of ticks and of set-up that use chance or a clock. */
  public final List<Suspect> ofChance;

  public final List<Suspect> disposals;

  /** The names of the classes that the code itself makes objects of. */
  private final Set<String> made = new HashSet<>();

  private final Set<String> ofResidents;

  /** Null if they were not needed. */
  private final @Nullable Set<String> launchers;

  private final Map<String, Boolean> askedOfState;

  /** All that was read is large, and only verifying needs it. */
  private final SoftReference<Explainer> explainer;

  /** Reads the code of a loop and its game. */
  public Analysis(
      ClassFiles files, Class<?> loop, Class<?> game, Marks marks, Residents residents) {
    Program program = new Program(files, marks, files.of(game), residents);
    askedOfState = program.askedOfState;
    Beginnings beginnings = new Beginnings(program, files.of(game));
    beginnings.addLoop(files.of(loop));
    program.settle();
    program.instantiated().forEach(type -> made.add(type.javaName()));
    ofResidents = residents.beyond(made);
    beginnings.addResidents(residents);
    program.complete();
    // Only then, since one method may launch several games.
    launchers = program.callsTheUnknown() ? residents.launchers : null;
    if (launchers != null) {
      beginnings.addLaunchers(launchers);
      program.complete();
    }

    Reach reach = new Reach(program, files.of(loop));
    statics = StaticChanges.in(program, reach, files.of(game));
    statics.removeIf(
        change ->
            Shrinking.leavesInDoubt(files.named(change.owner.replace('.', '/')), files.of(loop)));
    SuspectFinder suspects = new SuspectFinder(program, reach);
    ofChance = suspects.ofChance;
    disposals = suspects.disposals;
    explainer = new SoftReference<>(new Explainer(program, reach, suspects.inTicks));
  }

  /** Returns whether they hold for another loop of the game, whose state has these. */
  public boolean holdFor(Residents residents) {
    return ofResidents.equals(residents.beyond(made))
        && askedOfState.entrySet().stream()
            .allMatch(asked -> asked.getValue() == residents.hasObjectOf(asked.getKey()))
        && (launchers == null || launchers.equals(residents.launchers));
  }

  /** Returns null once memory has been short. For the thread that has the class files. */
  public @Nullable Explainer explainer() {
    Explainer kept = explainer.get();
    if (kept != null) {
      kept.prepare();
    }
    return kept;
  }
}
