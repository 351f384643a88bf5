package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.runtime.rewind.libraries.TypeRule;
import org.jspecify.annotations.Nullable;

/** What gives another result in each run. */
enum Chance {
  RANDOM(
      "java/lang/Math.random java/lang/StrictMath.random java/util/Random.<init>() java/util/SplittableRandom.<init>() java/security/SecureRandom.<init> java/util/concurrent/ThreadLocalRandom.current java/util/UUID.randomUUID java/util/Collections.shuffle(Ljava/util/List;) java/util/random/RandomGenerator.getDefault java/util/random/RandomGenerator.of com/badlogic/gdx/math/MathUtils.random: com/badlogic/gdx/graphics/g2d/Animation$PlayMode.LOOP_RANDOM: kotlin/random/Random.Default:"),

  CLOCK(
      "java/lang/System.nanoTime java/lang/System.currentTimeMillis java/util/Date.<init>() java/util/Calendar.getInstance java/util/GregorianCalendar.<init>() java/time/Clock.millis java/time/Clock.instant android/os/SystemClock.uptimeMillis android/os/SystemClock.elapsedRealtime com/badlogic/gdx/Graphics.getDeltaTime com/badlogic/gdx/Graphics.getRawDeltaTime org/lwjgl/glfw/GLFW.glfwGetTime");

  /** A method with any parameters, a method with these, or with a colon, a field. */
  private final String members;

  Chance(String members) {
    this.members = " " + members + " ";
  }

  static @Nullable Chance of(Op op) {
    return op instanceof Call
        ? ofCall((Call) op)
        : op instanceof FieldAccess ? ofField((FieldAccess) op) : null;
  }

  private static @Nullable Chance ofField(FieldAccess access) {
    return access.operandCount() == 0 ? listing(access.owner.name + "." + access.name + ":") : null;
  }

  private static @Nullable Chance ofCall(Call call) {
    String member = call.owner.name + "." + call.name;
    if (call.name.equals("now") && member.startsWith("java/time/")) {
      return CLOCK;
    } else if (call.name.equals("<init>") && isSeededLater(call)) {
      return null;
    }
    Chance ofAny = listing(member);
    return ofAny != null
        ? ofAny
        : listing(member + call.descriptor.substring(0, call.descriptor.indexOf(')') + 1));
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

  private static @Nullable Chance listing(String member) {
    String word = " " + member + " ";
    return RANDOM.members.contains(word) ? RANDOM : CLOCK.members.contains(word) ? CLOCK : null;
  }
}
