package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Mixing;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.types.Decimals;
import dev.loopsmith.runtime.rewind.types.Spelling;
import java.util.function.BiConsumer;

/** Spells primitives for a state's text, and gives an array of any length a few hundred lines. */
public final class NumberLines {
  /** A longer row is summarized by ranges. */
  static final int MOST_SPELT = 1024;

  private static final int MOST_ON_OWN_LINES = 64;
  private static final int ON_ONE_LINE = 16;
  private static final int MOST_RANGES = 256;

  private NumberLines() {}

  /** Spells a value, given its first slot and for a {@code long} its second. */
  public static String textOf(Primitive primitive, double first, double second) {
    if (primitive == Primitive.FLOAT) {
      return Decimals.ofFloat((float) first);
    }
    return primitive == Primitive.DOUBLE ? Decimals.ofDouble(first) : primitive.text(first, second);
  }

  /** Spells a boxed number or boolean so that its type shows. */
  public static String literalOf(Object box) {
    if (box instanceof Double) {
      return Decimals.ofDouble((Double) box);
    } else if (box instanceof Float) {
      return Decimals.ofFloat((Float) box) + "f";
    } else if (box instanceof Long) {
      return box + "L";
    } else if (box instanceof Short || box instanceof Byte) {
      return (box instanceof Short ? "(short) " : "(byte) ") + box;
    }
    return box.toString();
  }

  static String textAt(Primitive primitive, Object array, int index) {
    int slot = index * primitive.width();
    return textOf(
        primitive, primitive.get(array, slot), primitive.get(array, slot + primitive.width() - 1));
  }

  /** Returns how many elements a range of a long row has. A row that grows seldom changes it. */
  static int rangeOf(int length) {
    int range = ON_ONE_LINE;
    while ((length - 1) / range >= MOST_RANGES) {
      range *= 2;
    }
    return range;
  }

  public static String stepOf(int from, int to) {
    return "[" + from + (to - from == 1 ? "" : ".." + (to - 1)) + "]";
  }

  /** Gives the step and the text of each line of an array. */
  static void list(Primitive primitive, Object array, BiConsumer<String, String> lines) {
    int length = Primitive.lengthOf(array);
    int range = length <= MOST_ON_OWN_LINES ? 1 : rangeOf(length);
    for (int from = 0; from < length; from += range) {
      int to = Math.min(length, from + range);
      lines.accept(
          stepOf(from, to),
          length <= MOST_SPELT
              ? spell(primitive, array, from, to)
              : summarize(primitive, array, from, to));
    }
  }

  private static String spell(Primitive primitive, Object array, int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int index = from; index < to; index++) {
      text.append(index == from ? "" : ", ").append(textAt(primitive, array, index));
    }
    return text.toString();
  }

  private static String summarize(Primitive primitive, Object array, int from, int to) {
    int width = primitive.width();
    long hash = 0;
    boolean areAlike = true;
    for (int slot = from * width; slot < to * width; slot++) {
      double number = primitive.get(array, slot);
      hash = Mixing.mix(hash, Double.doubleToLongBits(number));
      hash ^= hash >>> 32;
      areAlike =
          areAlike && Primitive.isSame(number, primitive.get(array, from * width + slot % width));
    }
    return areAlike ? "all " + textAt(primitive, array, from) : "hash " + Spelling.ofHash(hash);
  }
}
