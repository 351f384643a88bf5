package dev.loopsmith.processor.read;

import dev.loopsmith.processor.model.CallModel;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.Limits;
import dev.loopsmith.processor.model.OwnerModel;
import dev.loopsmith.processor.model.PartModel;
import dev.loopsmith.processor.model.SchemaModel;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tells whether a loop fits the 65,535 constants of a class file. The weights are what javac uses
 * for each thing, rounded up.
 */
final class LoopSizeCheck {
  /** More than fit even with nothing else, so there is no need to read on. */
  static final int TOO_MANY_PARTS = 4000;

  private static final int ROOM = 63_000;
  private static final int PER_PART = 18;
  private static final int PER_CLASS = 12;
  private static final int PER_LAMBDA = 7;
  private static final int PER_INPUT = 4;
  private static final int PER_NAME = 2;

  private LoopSizeCheck() {}

  static boolean fits(OwnerModel game, SchemaModel recordables) {
    List<PartModel> parts = game.allParts();
    Set<String> classes = new HashSet<>();
    parts.forEach(part -> classes.add(part.type().toString()));
    Set<String> names = new HashSet<>();
    recordables.checksums().forEach(member -> names.add(member.name()));
    Set<String> methods = new HashSet<>();
    int lambdas = recordables.checksums().size();
    for (HookKind kind : HookKind.values()) {
      for (CallModel call : game.calls(kind, null)) {
        names.add(call.hook().methodName());
        methods.add(
            (call.part() == null ? "" : call.part().type()) + "." + call.hook().methodName());
        lambdas += kind == HookKind.ON_START || kind == HookKind.ON_STOP ? 1 : 0;
      }
    }
    int entries = recordables.types().stream().mapToInt(type -> 1 + type.parts().size()).sum();
    return PER_PART * parts.size()
            + PER_CLASS * (classes.size() + Math.min(entries, Limits.SCHEMA_ENTRIES))
            + PER_LAMBDA * lambdas
            + PER_INPUT * (recordables.inputTypes().size() + recordables.unrecordable().size())
            + PER_NAME * names.size()
            + methods.size()
        <= ROOM;
  }
}
