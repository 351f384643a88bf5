package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.runtime.rewind.libraries.TypeRule;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What gives another result in each run. */
enum Chance {
  RANDOM(
      "java/lang/Math.random java/lang/StrictMath.random java/util/Random.<init>() java/util/SplittableRandom.<init>() java/security/SecureRandom.<init> java/util/concurrent/ThreadLocalRandom.current java/util/UUID.randomUUID java/util/Collections.shuffle(Ljava/util/List;) java/util/random/RandomGenerator.getDefault java/util/random/RandomGenerator.of com/badlogic/gdx/math/MathUtils.random: com/badlogic/gdx/graphics/g2d/Animation$PlayMode.LOOP_RANDOM: kotlin/random/Random.Default:"),

  CLOCK(
      "java/lang/System.nanoTime java/lang/System.currentTimeMillis java/util/Date.<init>() java/util/Calendar.getInstance java/util/GregorianCalendar.<init>() java/time/Clock.millis java/time/Clock.instant android/os/SystemClock.uptimeMillis android/os/SystemClock.elapsedRealtime com/badlogic/gdx/Graphics.getDeltaTime com/badlogic/gdx/Graphics.getRawDeltaTime org/lwjgl/glfw/GLFW.glfwGetTime");

  /** By a member's name alone, which rules out most calls at once. */
  private static final Map<String, Map<String, Chance>> BY_NAME = new HashMap<>();

  static {
    for (Chance chance : values()) {
      for (String member : chance.members.split(" ", -1)) {
        String name = member.substring(member.indexOf('.') + 1).split("[(:]", -1)[0];
        BY_NAME.computeIfAbsent(name, each -> new HashMap<>()).put(member, chance);
      }
    }
  }

  /** Each is a method with any parameters, a method with these, or with a colon, a field. */
  private final String members;

  Chance(String members) {
    this.members = members;
  }

  static @Nullable Chance of(Op op) {
    return op instanceof Call
        ? ofCall((Call) op)
        : op instanceof FieldAccess ? ofField((FieldAccess) op) : null;
  }

  private static @Nullable Chance ofField(FieldAccess access) {
    Map<String, Chance> named = access.operandCount() == 0 ? BY_NAME.get(access.name) : null;
    return named == null ? null : named.get(access.owner.name + "." + access.name + ":");
  }

  private static @Nullable Chance ofCall(Call call) {
    Map<String, Chance> named = call.owner.author == Author.GAME ? null : BY_NAME.get(call.name);
    if (named == null || (call.name.equals("<init>") && isSeededLater(call))) {
      return call.name.equals("now") && call.owner.name.startsWith("java/time/") ? CLOCK : null;
    }
    String member = call.owner.name + "." + call.name;
    String parameters = call.descriptor.substring(0, call.descriptor.indexOf(')') + 1);
    return named.containsKey(member) ? named.get(member) : named.get(member + parameters);
  }

  /** Returns whether a library's class uses it only for profiling, or in a mode that is listed. */
  static boolean isPassedOverIn(ClassInfo type) {
    return Library.ruleOf(type.javaName()) == TypeRule.UNHASHED
        || type.name.equals("com/badlogic/gdx/graphics/g2d/Animation");
  }

  /** A generator with an algorithm of its own only starts as a plain {@code Random}. */
  private static boolean isSeededLater(Call call) {
    MethodInfo caller = call.routine.method;
    return caller != null
        && call.isFromArgument(0, 0)
        && caller.owner.declared("next", "(I)I") != null;
  }
}
