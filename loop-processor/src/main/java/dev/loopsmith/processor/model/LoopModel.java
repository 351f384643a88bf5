package dev.loopsmith.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Set;

/**
 * Everything that a loop class is written from, already checked.
 *
 * @param gameType the game class, with a wildcard for each type parameter
 * @param suppressedWarnings lint keys that the loop would otherwise trip through no fault of its
 *     own
 * @param neverImported deprecated classes, whose import draws a warning in Java 8
 */
public record LoopModel(
    ClassName loopClass,
    ClassName gameClass,
    TypeName gameType,
    boolean isPublic,
    ConfigModel config,
    OwnerModel game,
    SchemaModel recordables,
    List<String> suppressedWarnings,
    List<String> neverImported) {

  public List<CallModel> calls(HookKind kind) {
    return game.calls(kind, null);
  }

  /**
   * Returns whether the loop keeps the game in a field. Parts and their order are declared without.
   */
  public boolean needsGame() {
    Set<HookKind> declared =
        game.parts().isEmpty() ? Set.of() : Set.of(HookKind.ON_START, HookKind.ON_STOP);
    return game.hooks().stream()
            .anyMatch(hook -> hook.staticOwner() == null && !declared.contains(hook.kind()))
        || recordables.checksums().stream()
            .anyMatch(member -> member.path().isEmpty() && member.staticOwner() == null);
  }

  public List<UpdateGroup> updateGroups() {
    return UpdateGroup.of(calls(HookKind.UPDATE));
  }

  /** Returns whether there are several rates, for the runtime to interleave. */
  public boolean hasOwnRates() {
    return calls(HookKind.UPDATE).stream().anyMatch(call -> call.hook().signature().hasOwnRate());
  }
}
