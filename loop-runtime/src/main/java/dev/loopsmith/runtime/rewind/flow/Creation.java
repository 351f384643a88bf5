package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Makes an object or an array. Its result has the origins of what is then put into it. */
final class Creation extends Op {
  /** Null for an array. */
  final @Nullable ClassInfo type;

  /** Whether it only names the class, which mostly a pool or an engine then instantiates. */
  private final boolean isLiteral;

  Creation(Routine routine, @Nullable ClassInfo type, boolean isLiteral) {
    super(routine);
    this.type = type;
    this.isLiteral = isLiteral;
  }

  @Override
  void run() {
    if (type == null || type.author == Author.PLATFORM) {
      return;
    }
    program.instantiate(type);
    initialize(type);
    MethodInfo constructor = type.declared("<init>", "()V");
    if (!isLiteral && Functions.isGeneric(type)) {
      give(program.callbackOf(type).itself());
    } else if (isLiteral && constructor != null && program.rules.isFollowed(type)) {
      enter(program.routineOf(constructor), Collections.emptyList());
    }
  }
}
