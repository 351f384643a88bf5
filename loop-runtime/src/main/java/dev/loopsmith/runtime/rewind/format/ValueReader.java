package dev.loopsmith.runtime.rewind.format;

import dev.loopsmith.runtime.rewind.format.Shape.Kind;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a recorded value straight from its bytes: to check it, to print it, or to make the game's
 * object. Only the last needs the game, and none builds anything on the way.
 */
abstract class ValueReader {
  /** Stands for a value that is there, where none is made. */
  private static final Object PRESENT = new Object();

  private final Header header;
  private final Cursor in;

  private ValueReader(Header header, Cursor in) {
    this.header = header;
    this.in = in;
  }

  /** Takes a primitive's box, a string or null, and returns what stands for it. */
  @Nullable Object scalar(@Nullable Object value) {
    return value;
  }

  Object constant(Shape shape, String name) {
    return PRESENT;
  }

  /** Takes a record, an array or a list, and must read each of its parts in turn. */
  Object composite(Shape shape, int count, int depth) {
    for (int i = 0; i < count; i++) {
      part(shape, i, depth);
    }
    return PRESENT;
  }

  final @Nullable Object part(Shape shape, int index, int depth) {
    return read(shape.parts.get(shape.kind == Kind.RECORD ? index : 0), depth + 1);
  }

  final @Nullable Object read(String type, int depth) {
    Damage.unless(depth < GameTypes.DEEPEST, "a value is nested too deep");
    Shape shape = header.shape(type);
    switch (shape.kind) {
      case ENUM:
        int constant = in.numberUpTo(shape.labels.size());
        return constant == 0 ? scalar(null) : constant(shape, shape.labels.get(constant - 1));
      case BOX:
      case SEALED:
        int choice = in.numberUpTo(shape.parts.size());
        return choice == 0 ? scalar(null) : read(shape.parts.get(choice - 1), depth + 1);
      case RECORD:
        return in.numberUpTo(1) == 0 ? scalar(null) : composite(shape, shape.parts.size(), depth);
      case ARRAY:
      case LIST:
        int length = in.count() - 1;
        return length < 0 ? scalar(null) : composite(shape, length, depth);
      default:
        return scalar(Scalars.read(shape.kind, in));
    }
  }

  /** Checks a value, and returns whether it is other than null. */
  static boolean skip(Header header, String type, Cursor in) {
    return new ValueReader(header, in) {}.read(type, 0) != null;
  }

  /** Makes the game's own object of a value that has been checked. */
  static @Nullable Object make(Header header, String type, Cursor in, GameTypes types) {
    return new ValueReader(header, in) {
      @Override
      Object constant(Shape shape, String name) {
        return types.binding(shape.name).maker.apply(new Object[] {name});
      }

      @Override
      @SuppressWarnings("NullAway") // A component or an element may be null.
      Object composite(Shape shape, int count, int depth) {
        Object[] parts = new Object[count];
        for (int i = 0; i < count; i++) {
          parts[i] = part(shape, i, depth);
        }
        return types.binding(shape.name).maker.apply(parts);
      }
    }.read(type, 0);
  }

  /** Prints a value that has been checked. */
  static void print(Header header, String type, Cursor in, PrintStream out) {
    Printer printer = new Printer(header, in, out);
    printer.read(type, 0);
    out.print(printer.text);
  }

  private static final class Printer extends ValueReader {
    /** A stream may flush on every call, so it is given pieces of about this length. */
    private static final int CHARACTERS_PER_PRINT = 1 << 15;

    private final PrintStream out;
    private final StringBuilder text = new StringBuilder();

    Printer(Header header, Cursor in, PrintStream out) {
      super(header, in);
      this.out = out;
    }

    @Override
    @Nullable Object scalar(@Nullable Object value) {
      boolean isText = value instanceof String || value instanceof Character;
      text.append(isText ? Printable.quoted(String.valueOf(value)) : value);
      return value;
    }

    @Override
    Object constant(Shape shape, String name) {
      text.append(shape.printable(name));
      return PRESENT;
    }

    @Override
    Object composite(Shape shape, int count, int depth) {
      boolean record = shape.kind == Kind.RECORD;
      text.append(record ? shape.printableSimpleName() : "").append('[');
      for (int i = 0; i < count; i++) {
        text.append(i == 0 ? "" : ", ");
        if (record) {
          text.append(shape.printable(shape.labels.get(i))).append('=');
        }
        part(shape, i, depth);
        if (text.length() > CHARACTERS_PER_PRINT) {
          out.print(text);
          text.setLength(0);
        }
      }
      text.append(']');
      return PRESENT;
    }
  }
}
