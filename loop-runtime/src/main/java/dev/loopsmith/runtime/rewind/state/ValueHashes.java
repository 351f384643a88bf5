package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.Mixing;
import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.runtime.rewind.types.Types;
import java.util.Arrays;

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

    /** For an enum, the hashes of the constants' names by ordinal; 0 until one is needed. */
    private long[] names = {};

    private OfClass(Class<?> type, Layout layout) {
      mark = markOf(type);
      // Which of the JDK's constants have a class of their own has changed too.
      Class<?> parent = type.getSuperclass();
      Class<?> named = mark == Mark.NAME && parent != Enum.class ? parent : type;
      hash = Spelling.hashOf(isNamed(type) ? named.getName() : shapeOf(type, layout));
    }

    /** Tells apart the classes without a name that a state's text spells in different ways. */
    private String shapeOf(Class<?> type, Layout layout) {
      Contents contents = layout.contents;
      if (mark == Mark.HASH_CODE || mark == Mark.TEXT) {
        return mark.name();
      } else if (contents != null && contents.isOneValue()) {
        return CharSequence.class.isAssignableFrom(type) ? "characters" : "number";
      }
      return contents != null && contents.headLength() > 0 ? "collection" : "object";
    }

    @SuppressWarnings("EnumOrdinal") // It only indexes a cache.
    private long nameOf(Enum<?> constant) {
      int ordinal = constant.ordinal();
      if (ordinal >= names.length) {
        names = Arrays.copyOf(names, 2 * ordinal + 1);
      }
      if (names[ordinal] == 0) {
        names[ordinal] = Spelling.hashOf(constant.name());
      }
      return names[ordinal];
    }
  }

  private final Roots roots;
  private final SlotBuffer slots = new SlotBuffer();

  ValueHashes(Roots roots) {
    this.roots = roots;
  }

  /** Each JVM names lambdas, and the classes behind its collections, in its own way. */
  static boolean isNamed(Class<?> type) {
    return Types.isPlainValue(type)
        || Types.isGeometry(type)
        || !(Types.isOfPlatform(type) || Types.isLambda(type));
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
      layout.hashing = new OfClass(object.getClass(), layout);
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
        return Mixing.mix(type.hash, type.nameOf((Enum<?>) object));
      case HASH_CODE:
        return Mixing.mix(type.hash, bitsOf(object));
      case TEXT:
        return Mixing.mix(type.hash, Spelling.hashOf(textOf(object)));
      default:
        return layout.fields == Fields.NONE ? type.hash : ofFields(object, layout, type.hash);
    }
  }

  /** A string keeps its hash code, and any better hash would have to read it at each tick. */
  private static long bitsOf(Object value) {
    if (value instanceof Double) {
      return Double.doubleToLongBits((Double) value);
    }
    return value instanceof Long ? (Long) value : value.hashCode();
  }

  /** Its references are to values that have no fields to read, so the slots stay as they are. */
  private long ofFields(Object object, Layout layout, long typeHash) {
    layout.read(object, slots);
    HashPlan plan = layout.plan;
    long hash =
        Fingerprint.mixAll(typeHash + slots.referenceCount, slots.numbers, slots.numberCount, plan);
    for (int place = 0; place < slots.referenceCount; place++) {
      Object value = plan != null && plan.skipsReference(place) ? null : slots.references[place];
      hash = Mixing.mix(hash, value == null ? 0 : of(value));
    }
    return hash;
  }
}
