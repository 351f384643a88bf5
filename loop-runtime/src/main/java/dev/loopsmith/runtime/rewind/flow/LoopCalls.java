package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The calls by which a game hands code to its loop. Any other, such as {@code once}, leaves its
 * callback unread. The shrinkers' rules keep these names.
 */
final class LoopCalls {
  private static final String RUNTIME = "dev/loopsmith/runtime/";
  private static final List<String> TIMERS =
      Arrays.asList("after", "every", "afterTicks", "everyTicks");
  private static final List<String> AWT_LISTENERS =
      Arrays.asList("KeyListener", "MouseListener", "MouseMotionListener");

  private LoopCalls() {}

  static @Nullable Model modelOf(Call call) {
    ClassInfo owner = call.owner;
    if (TIMERS.contains(call.name) && owner.isA("dev/loopsmith/LoopTime")) {
      return LoopCalls::setTimer;
    } else if (call.name.equals("execute") && owner.isA("dev/loopsmith/Loop")) {
      return handingTo(Stage.FRAME);
    } else if (owner.name.equals(RUNTIME + "generated/PartSlot") && call.name.startsWith("on")) {
      return handingTo(
          !isOnGame(call) ? Stage.TICK : call.name.equals("onStart") ? Stage.SET_UP : Stage.FRAME);
    } else if (owner.name.equals(RUNTIME + "awt/LoopAwtListeners") && call.name.startsWith("on")) {
      return LoopCalls::tellListeners;
    }
    return null;
  }

  private static void setTimer(Call call) {
    handingTo(Stage.TICK).apply(call);
    // Only here is it known what the task has captured.
    call.callBack(
        call.operand(call.operands.length - 1),
        call.program.files.of(Runnable.class),
        Collections.emptyList());
  }

  private static Model handingTo(Stage stage) {
    return call ->
        call.put(call.program.tasksOf(stage), call.operand(call.operands.length - 1), Depth.ITSELF);
  }

  /** A generated loop keeps a part's slot in a field, and is handed the game's. */
  private static boolean isOnGame(Call call) {
    for (Op source : call.operands[0]) {
      if (source instanceof FieldAccess
          || (source instanceof Call && ((Call) source).owner == call.owner)) {
        return false;
      }
    }
    return true;
  }

  private static void tellListeners(Call call) {
    for (String listener : AWT_LISTENERS) {
      ClassInfo type = call.program.files.named("java/awt/event/" + listener);
      for (MethodInfo method : type.methods()) {
        call.enter(
            call.program.choiceOf(type, method.name, method.descriptor), Collections.emptyList());
      }
    }
  }
}
