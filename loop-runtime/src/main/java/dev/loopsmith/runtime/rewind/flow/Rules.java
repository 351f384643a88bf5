package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.FieldInfo;
import dev.loopsmith.runtime.rewind.libraries.FieldRule;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.runtime.rewind.libraries.TypeRule;
import dev.loopsmith.runtime.rewind.types.Marks;
import dev.loopsmith.runtime.rewind.types.Resources;
import dev.loopsmith.runtime.rewind.types.Types;
import dev.loopsmith.state.Saved;
import dev.loopsmith.state.Unsaved;
import java.util.HashMap;
import java.util.Map;

/** What a state would do with a class or a field, told from class files as layouts tell it. */
final class Rules {
  private final Marks marks;
  private final ClassInfo game;
  private final Map<ClassInfo, Boolean> leftOut = new HashMap<>();
  private final Map<ClassInfo, Boolean> inert = new HashMap<>();

  Rules(Marks marks, ClassInfo game) {
    this.marks = marks;
    this.game = game;
  }

  /** Returns whether a field of this type can hold nothing that changes. */
  static boolean isValue(String descriptor) {
    return descriptor.length() == 1 || descriptor.equals("Ljava/lang/String;");
  }

  /**
   * Some of libGDX's assets work in fields of their own, which they put back or never read again.
   */
  static boolean onlyReads(ClassInfo type, String method) {
    return type.isA("com/badlogic/gdx/utils/I18NBundle")
        || (method.equals("getKeyFrame") && type.isA("com/badlogic/gdx/graphics/g2d/Animation"))
        || (!method.equals("set") && type.isA("com/badlogic/gdx/math/Path"));
  }

  /** Returns whether it is a resource, or was marked unsaved. */
  boolean isLeftOut(ClassInfo type) {
    Boolean known = leftOut.get(type);
    if (known == null) {
      known = type != game && (isResource(type) || isUnsaved(type));
      leftOut.put(type, known);
    }
    return known;
  }

  private static boolean isResource(ClassInfo type) {
    for (ClassInfo each : type.supertypes()) {
      if (type.author == Author.PLATFORM
          ? Resources.isListed(each.javaName())
          : type.author == Author.LIBRARY && Library.ruleOf(each.javaName()) == TypeRule.RESOURCE) {
        return true;
      }
    }
    return false;
  }

  /** The nearest mark counts. */
  private boolean isUnsaved(ClassInfo type) {
    for (ClassInfo each : type.supertypes()) {
      Marks.Word word = marks.ofBuilderOn(each.javaName());
      if (word == Marks.Word.UNSAVED || (word == Marks.Word.NONE && each.has(Unsaved.class))) {
        return true;
      } else if (word == Marks.Word.SAVED || each.has(Saved.class)) {
        return false;
      }
    }
    return false;
  }

  boolean isLeftOut(FieldInfo field) {
    // An enum's constant often loads its image on first use.
    ClassInfo inEnum = field.isInEnum() ? field.type() : null;
    if (field.has(Unsaved.class) || (inEnum != null && isLeftOut(inEnum))) {
      return true;
    }
    FieldRule rule =
        field.owner.author == Author.LIBRARY
            ? Library.ruleOf(field.owner.javaName(), field.name, field.descriptor.startsWith("["))
            : FieldRule.HASHED;
    return !rule.isSaved || rule == FieldRule.UNHASHED;
  }

  /**
   * Returns whether a change of such an object says nothing of the static field that led to it. It
   * is left out, or it is the game, which goes back whatever refers to it.
   */
  boolean standsApart(ClassInfo type) {
    return type == game || isLeftOut(type);
  }

  /** Returns whether the methods that it has from the platform or a library change no state. */
  boolean isInert(ClassInfo type) {
    return inert.computeIfAbsent(type, this::decideInert);
  }

  private boolean decideInert(ClassInfo type) {
    for (ClassInfo each : type.supertypes()) {
      if (Types.isValue(each.javaName())
          || (each.author != Author.GAME && !each.isInterface() && isLeftOut(each))) {
        return true;
      }
    }
    return standsApart(type);
  }

  /** The insides of assets, renderers and coroutines are large, and lead to no tick's code. */
  boolean isFollowed(ClassInfo type) {
    return type.author == Author.GAME
        || (!isLeftOut(type) && !type.name.startsWith("kotlinx/coroutines/"));
  }
}
