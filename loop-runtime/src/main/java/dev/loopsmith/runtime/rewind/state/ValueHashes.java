package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Mixing;
import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import dev.loopsmith.runtime.rewind.types.Types;

/**
 * Hashes classes, and objects that cannot change, alike on every JVM. It calls none of the game's
 * own methods. For the loop's thread.
 */
final class ValueHashes {
  /** What tells the values of one class apart. */
  enum Mark {
    NAME,
    HASH_CODE,
    TEXT,
    FIELDS
  }

  /** What has been worked out of one class. */
  static final class OfClass {
    private final long hash;
    private final Mark mark;

    private OfClass(Class<?> type) {
      mark = markOf(type);
      // Which of the JDK's constants have a class of their own has changed too.
      Class<?> parent = type.getSuperclass();
      Class<?> named = mark == Mark.NAME && parent != Enum.class ? parent : type;
      hash = isNamed(type) ? named.getName().hashCode() : 1;
    }
  }

  private final Roots roots;
  private final SlotBuffer slots = new SlotBuffer();

  ValueHashes(Roots roots) {
    this.roots = roots;
  }

  /** Each JVM names lambdas, and the classes behind its collections, in its own way. */
  static boolean isNamed(Class<?> type) {
    return Types.isPlainValue(type) || !(Types.isOfPlatform(type) || Types.isLambda(type));
  }

  /** Takes a path as it is spelt on Windows for the same. */
  static String textOf(Object value) {
    return value.toString().replace('\\', '/');
  }

  static Mark markOf(Class<?> type) {
    if (Enum.class.isAssignableFrom(type)) {
      return Mark.NAME;
    } else if (Types.isPlainValue(type)
        || type.getName()
            .matches("java\\.(awt\\.(Color|Font)|util\\.OptionalDouble)|javafx\\..*")) {
      // A colour's text leaves out its alpha, a font's tells what is installed, and a double's
      // changed with Java 19.
      return Mark.HASH_CODE;
    }
    return Types.isValue(type) ? Mark.TEXT : Mark.FIELDS;
  }

  private static OfClass classOf(Object object, Layout layout) {
    if (layout.hashing == null) {
      layout.hashing = new OfClass(object.getClass());
    }
    return layout.hashing;
  }

  long ofType(Object object, Layout layout) {
    return classOf(object, layout).hash;
  }

  /** What is left out counts as null, since one peer may have a window and another none. */
  long of(Object object) {
    Layout layout = roots.layoutOfClass(object);
    if (layout.kind != Layout.Kind.VALUE || (layout.plan != null && layout.plan.isUnhashed)) {
      return 0;
    }
    OfClass type = classOf(object, layout);
    switch (type.mark) {
      case NAME:
        return Mixing.mix(type.hash, ((Enum<?>) object).name().hashCode());
      case HASH_CODE:
        return Mixing.mix(type.hash, object instanceof Long ? (Long) object : object.hashCode());
      case TEXT:
        return Mixing.mix(type.hash, textOf(object).hashCode());
      default:
        return layout.fields == Fields.NONE ? type.hash : ofFields(object, layout, type.hash);
    }
  }

  /** Its references are to values that have no fields to read, so the slots stay as they are. */
  private long ofFields(Object object, Layout layout, long typeHash) {
    layout.read(object, slots);
    HashPlan plan = layout.plan;
    long hash = Fingerprint.mixAll(typeHash, slots.numbers, slots.numberCount, plan);
    for (int place = 0; place < slots.referenceCount; place++) {
      Object value = plan != null && plan.skipsReference(place) ? null : slots.references[place];
      hash = Mixing.mix(hash, value == null ? 0 : of(value));
    }
    return hash;
  }
}
