package dev.loopsmith.runtime.format;

import dev.loopsmith.runtime.format.Shape.Kind;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An enum's constant, a record, an array or a list, as a file has it. No game is needed to read it.
 */
public final class Value {
  private final Shape shape;

  /** Scalars, further values and nulls; for an enum, the constant's name. */
  private final @Nullable Object[] parts;

  private Value(Shape shape, @Nullable Object[] parts) {
    this.shape = shape;
    this.parts = parts;
  }

  /** Returns a scalar, a {@code Value} or null. */
  static @Nullable Object read(Header header, String type, Cursor in, int depth) {
    Damage.unless(depth < GameTypes.DEEPEST, "a value is nested too deep");
    Shape shape = header.shape(type);
    switch (shape.kind) {
      case ENUM:
        int constant = in.numberUpTo(shape.labels.size());
        return constant == 0
            ? null
            : new Value(shape, new Object[] {shape.labels.get(constant - 1)});
      case BOX:
      case SEALED:
        int choice = in.numberUpTo(shape.parts.size());
        return choice == 0 ? null : read(header, shape.parts.get(choice - 1), in, depth + 1);
      case RECORD:
        return in.numberUpTo(1) == 0
            ? null
            : readParts(header, shape, shape.parts.size(), in, depth);
      case ARRAY:
      case LIST:
        int length = in.count() - 1;
        return length < 0 ? null : readParts(header, shape, length, in, depth);
      default:
        return Scalars.read(shape.kind, in);
    }
  }

  private static Value readParts(Header header, Shape shape, int count, Cursor in, int depth) {
    // It grows with what is really there, whatever the count claims.
    List<@Nullable Object> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      parts.add(read(header, shape.parts.get(shape.kind == Kind.RECORD ? i : 0), in, depth + 1));
    }
    return new Value(shape, parts.toArray());
  }

  /** Makes the game's own object of what {@link #read} returned. */
  @SuppressWarnings("NullAway") // A component or an element may be null.
  static @Nullable Object make(@Nullable Object read, GameTypes types) {
    if (!(read instanceof Value)) {
      return read;
    }
    Value value = (Value) read;
    Object[] parts = new Object[value.parts.length];
    Arrays.setAll(parts, i -> make(value.parts[i], types));
    return types.binding(value.shape.name).maker.apply(parts);
  }

  /** Prints what {@link #read} returned on one line, with nothing in it that a terminal acts on. */
  public static void print(@Nullable Object read, PrintStream out) {
    if (read instanceof Value) {
      ((Value) read).print(out);
    } else if (read instanceof String || read instanceof Character) {
      out.print('"');
      read.toString()
          .chars()
          .forEach(
              c ->
                  out.print(
                      c < ' ' || c > '~' || c == '"' || c == '\\'
                          ? String.format("\\u%04x", c)
                          : "" + (char) c));
      out.print('"');
    } else {
      out.print(read);
    }
  }

  private void print(PrintStream out) {
    if (shape.kind == Kind.ENUM) {
      out.print(parts[0]);
      return;
    }
    boolean record = shape.kind == Kind.RECORD;
    out.print(record ? shape.name.replaceAll("<.*", "").replaceAll(".*\\.", "") + "[" : "[");
    for (int i = 0; i < parts.length; i++) {
      out.print((i == 0 ? "" : ", ") + (record ? shape.labels.get(i) + "=" : ""));
      print(parts[i], out);
    }
    out.print(']');
  }
}
