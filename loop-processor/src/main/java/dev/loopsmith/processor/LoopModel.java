package dev.loopsmith.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.loopsmith.Timing;
import java.util.List;

/**
 * Everything that a loop class is written from, already checked.
 *
 * @param gameType the game class, with a wildcard for each type parameter
 * @param hooks in the order of their calls, within each kind
 * @param suppressedWarnings lint keys that the loop would otherwise trip through no fault of its
 *     own
 */
record LoopModel(
    ClassName loopClass,
    ClassName gameClass,
    TypeName gameType,
    boolean isPublic,
    Config config,
    List<Hook> hooks,
    List<String> suppressedWarnings) {

  List<Hook> hooksOf(HookKind kind) {
    return hooks.stream().filter(hook -> hook.kind() == kind).toList();
  }

  List<Lane> lanes() {
    return Lane.of(hooksOf(HookKind.UPDATE));
  }

  /** Returns whether the runtime may need to run a step apart from the frame's own method. */
  boolean hasRunStep() {
    return hasLanes() || config.timing() == Timing.VARIABLE;
  }

  /** Returns whether there are several rates, for the runtime to interleave. */
  boolean hasLanes() {
    return hooks.stream().anyMatch(hook -> hook.signature().hasOwnRate());
  }
}
