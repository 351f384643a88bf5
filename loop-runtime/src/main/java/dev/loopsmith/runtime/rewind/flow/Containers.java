package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Tells the platform's and the libraries' collections, and the like, from other classes. */
final class Containers {
  private static final Set<String> SUPERTYPES =
      new HashSet<>(
          Arrays.asList(
              "java/lang/Iterable",
              "java/lang/ThreadLocal",
              "java/lang/ref/Reference",
              "java/util/Enumeration",
              "java/util/Iterator",
              "java/util/Map",
              "java/util/Map$Entry",
              "java/util/Optional",
              "java/util/concurrent/atomic/AtomicReference",
              "java/util/concurrent/atomic/AtomicReferenceArray",
              "java/util/stream/BaseStream",
              "kotlin/Lazy"));

  private Containers() {}

  static boolean isOne(ClassInfo type) {
    return type.author != Author.GAME && isOrExtendsOne(type);
  }

  static boolean isOrExtendsOne(ClassInfo type) {
    for (ClassInfo each : type.supertypes()) {
      if (SUPERTYPES.contains(each.name)) {
        return true;
      }
    }
    return isEntry(type);
  }

  /** libGDX's entries have public fields, and no interface. */
  static boolean isEntry(ClassInfo type) {
    return type.author == Author.LIBRARY && type.name.endsWith("Map$Entry");
  }

  /**
   * Returns whether its code has nothing to add to its name: no chance, and no call of the game's.
   */
  static boolean isToldByName(MethodInfo method) {
    return method.owner.name.startsWith("com/badlogic/gdx/utils/")
        && !method.isStatic()
        && !method.name.equals("random")
        && !method.name.equals("shuffle")
        && !method.name.startsWith("select")
        && isOne(method.owner);
  }
}
