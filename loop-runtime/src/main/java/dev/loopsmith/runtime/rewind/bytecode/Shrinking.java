package dev.loopsmith.runtime.rewind.bytecode;

import java.util.Arrays;

/**
 * What can still be told after R8 or ProGuard, which put a game and its libraries into one jar,
 * rename their classes, and inline the code of each into the other's.
 */
public final class Shrinking {
  /** Whether a shrinker has been over Loopsmith's own classes. */
  public static final boolean HAS_RUN =
      Arrays.stream(Decoy.class.getDeclaredMethods())
          .noneMatch(method -> method.getName().equals("neverCalled"));

  private Shrinking() {}

  /** A game may keep all of Loopsmith as it is. Then the lost name of a source file tells. */
  public static boolean mayHaveChanged(ClassInfo type) {
    return HAS_RUN || type.sourceFile == null || type.sourceFile.indexOf('.') < 0;
  }

  /**
   * Returns whether a class's static fields may be a library's own affair, whoever changes them.
   */
  public static boolean leavesInDoubt(ClassInfo owner, ClassInfo loop) {
    return mayHaveChanged(loop)
        && (owner.author != Author.GAME || !(hasKeptItsName(owner) || isBeside(owner, loop)));
  }

  /** The shrinkers' rules see to that. To keep more names would leave little to obfuscate. */
  private static boolean hasKeptItsName(ClassInfo type) {
    return type.fields().stream().anyMatch(field -> field.isStatic() && !field.isFinal());
  }

  /** That says nothing if all renamed classes were moved there, as the decoy then was. */
  private static boolean isBeside(ClassInfo type, ClassInfo loop) {
    String root = Authors.rootOf(loop.name);
    return root.equals(Authors.rootOf(type.name))
        && !(HAS_RUN && root.equals(Authors.rootOf(Decoy.class.getName().replace('.', '/'))));
  }
}
