package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.FieldInfo;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Lists the lines at which ticks read something that is not state, and can change. */
final class Readings {
  private static final Pattern POLLS =
      Pattern.compile(
          "Loop\\.(speed|metrics|isActive|state)\\(\\)|Loop(Part)?Time\\.(ticksBehind|frameSeconds|alpha|isRerun)\\(\\)|Input\\.(is|get|just)\\w+\\(\\)");

  private final Program program;
  private final Map<Op, Suspect> inTicks = new LinkedHashMap<>();
  private final Set<FieldSlot> changed = new HashSet<>();

  private Readings(Program program) {
    this.program = program;
  }

  static Map<Op, Suspect> in(Program program, Reach reach) {
    Readings readings = new Readings(program);
    reach.opsOf(Stage.TICK).forEach(readings::noteChanges);
    reach.opsOf(Stage.FRAME).forEach(readings::noteChanges);
    reach.opsOf(Stage.TICK).stream()
        .filter(op -> op.routine.isOf(Author.GAME))
        .forEach(readings::noteReading);
    return readings.inTicks;
  }

  private void noteChanges(Op op) {
    if (op.fieldAssigned() != null) {
      changed.add(op.fieldAssigned());
    }
    for (Deed deed : op.deeds) {
      changed.add(deed.origin.field());
    }
  }

  private void noteReading(Op op) {
    FieldSlot slot = op.fieldRead();
    if (slot != null && slot.field.owner.author == Author.GAME && !slot.field.isSynthetic()) {
      FieldInfo field = slot.field;
      // Another thread, whose code is not read, may set a flag.
      boolean canChange =
          changed.contains(slot) || (!field.isFinal() && Rules.isValue(field.descriptor));
      if (canChange && field.isStatic()) {
        noteInTick(op, Suspect.Kind.STATIC, field.toString(), field.owner.javaName());
      } else if (canChange && (slot.isLeftOut || program.rules.isLeftOut(field.owner))) {
        noteInTick(op, Suspect.Kind.UNSAVED, field.toString(), "");
      }
    } else if (op instanceof Call && isPoll((Call) op)) {
      noteInTick(op, Suspect.Kind.POLL, op.toString(), "");
    }
  }

  private static boolean isPoll(Call call) {
    return (call.owner.name.startsWith("dev/loopsmith/Loop")
            || call.owner.name.equals("com/badlogic/gdx/Input"))
        && POLLS.matcher(call.toString()).matches();
  }

  private void noteInTick(Op op, Suspect.Kind kind, String subject, String staticOwner) {
    inTicks.putIfAbsent(
        op, new Suspect(kind, SuspectFinder.lineOf(op), subject, staticOwner, Stage.TICK));
  }
}
