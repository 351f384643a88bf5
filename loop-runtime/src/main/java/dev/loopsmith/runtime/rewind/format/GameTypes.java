package dev.loopsmith.runtime.rewind.format;

import dev.loopsmith.runtime.rewind.format.Shape.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The game's inputs and checksums, as generated code describes them, and how to write their values.
 */
public final class GameTypes {
  /** Reads a checksum's member, or gives null if its part is not there. */
  public interface Member {
    @Nullable Object read() throws Throwable;
  }

  /** Makes a record or a final class of its components. */
  public interface Maker {
    Object make(Object[] values) throws Throwable;
  }

  static final int DEEPEST = 64;

  private final Header header;
  private final Map<String, Binding> bindings = new HashMap<>();
  private final List<Member> members = new ArrayList<>();
  private final List<String> unrecordable = new ArrayList<>();
  private final Hash hash = new Hash();

  /** Makes an empty description, which fills in the types of this header. */
  public GameTypes(Header header) {
    this.header = header;
    addPrimitive(Kind.BOOLEAN, Boolean.class);
    addPrimitive(Kind.BYTE, Byte.class);
    addPrimitive(Kind.SHORT, Short.class);
    addPrimitive(Kind.CHAR, Character.class);
    addPrimitive(Kind.INT, Integer.class);
    addPrimitive(Kind.LONG, Long.class);
    addPrimitive(Kind.FLOAT, Float.class);
    addPrimitive(Kind.DOUBLE, Double.class);
    add(new Binding(new Shape(String.class.getName(), Kind.STRING), String.class));
  }

  private void addPrimitive(Kind kind, Class<?> box) {
    String name = kind.name().toLowerCase(Locale.ROOT);
    add(new Binding(new Shape(name, kind), box));
    add(new Binding(new Shape(box.getName(), Kind.BOX, name), box));
  }

  private void add(Binding binding) {
    bindings.put(binding.shape.name, binding);
    header.shapes.put(binding.shape.name, binding.shape);
  }

  public void addEnum(String name, Class<?> type, Enum<?>[] constants) {
    Shape shape = new Shape(name, Kind.ENUM);
    Map<Object, Object> byName = new HashMap<>();
    for (Enum<?> constant : constants) {
      shape.labels.add(constant.name());
      byName.put(constant.name(), constant);
    }
    add(new Binding(shape, type, parts -> Objects.requireNonNull(byName.get(parts[0]))));
  }

  /** Adds a record, given the type and the name of each component in turn. */
  public void addRecord(
      String name,
      Class<?> type,
      String[] components,
      List<Function<Object, ?>> getters,
      List<@Nullable ToLongFunction<Object>> bits,
      Function<Object[], ?> maker) {
    Shape shape = recordShape(name, components);
    Function<Object[], ?> checked = RecordMaker.of(shape, splitterOf(getters), maker);
    add(new Binding(shape, type, checked, getters, bits));
  }

  /** Adds a final class, which a file cannot tell from a record. */
  public void addClass(
      String name,
      Class<?> type,
      String[] components,
      List<Function<Object, ?>> getters,
      List<@Nullable ToLongFunction<Object>> bits,
      Maker maker) {
    Shape shape = recordShape(name, components);
    Function<Object[], ?> checked =
        RecordMaker.ofClass(shape, splitterOf(getters), maker, this::encode);
    add(new Binding(shape, type, checked, getters, bits));
  }

  private static Function<Object, List<?>> splitterOf(List<Function<Object, ?>> getters) {
    return value -> Arrays.asList(getters.stream().map(getter -> getter.apply(value)).toArray());
  }

  private byte[] encode(String type, @Nullable Object value) {
    Bytes bytes = new Bytes();
    write(type, value, bytes, 0);
    return bytes.toArray();
  }

  private static Shape recordShape(String name, String[] components) {
    Shape shape = new Shape(name, Kind.RECORD);
    for (int i = 0; i < components.length; i += 2) {
      shape.parts.add(components[i]);
      shape.labels.add(components[i + 1]);
    }
    return shape;
  }

  public void addSealed(String name, Class<?> type, String[] subtypes) {
    add(new Binding(new Shape(name, Kind.SEALED, subtypes), type));
  }

  public void addArray(String element, Class<?> type, IntFunction<?> maker) {
    add(
        new Binding(
            new Shape(element + "[]", Kind.ARRAY, element),
            type,
            elements -> ArrayElements.fill(maker.apply(elements.length), elements)));
  }

  public void addList(String name, String element) {
    add(
        new Binding(
            new Shape(name, Kind.LIST, element),
            List.class,
            parts -> new ArrayList<>(Arrays.asList(parts))));
  }

  public void addInput(String type) {
    header.inputTypes.add(type);
  }

  public void addUnrecordable(String reason) {
    unrecordable.add(reason);
  }

  public void addMember(String name, String type, Member member) {
    header.members.add(name);
    header.memberTypes.add(type);
    members.add(member);
  }

  public Header header() {
    return header;
  }

  /** Returns what keeps the game's inputs from being recorded. */
  public List<String> unrecordable() {
    return unrecordable;
  }

  public List<String> memberNames() {
    return header.members;
  }

  /** Returns a member's hash after this tick. It throws what the member's method does. */
  public int hashOf(int member, long tick) throws Throwable {
    Object value = members.get(member).read();
    hash.startFor(tick);
    if (value != null) {
      write(header.memberTypes.get(member), value, hash, 0);
    }
    return hash.finish();
  }

  void writeInput(Object input, Bytes out) {
    int type = narrowestInputType(input);
    out.number(type);
    write(header.inputTypes.get(type), input, out, 0);
  }

  /** An array is made again as its recorded type, which every hook that took it must take too. */
  private int narrowestInputType(Object input) {
    int place = placeAmong(header.inputTypes, input);
    if (!input.getClass().isArray()) {
      return place;
    }
    for (int i = place; i < header.inputTypes.size(); i++) {
      if (inputClass(i).isInstance(input) && inputClass(place).isAssignableFrom(inputClass(i))) {
        place = i;
      }
    }
    for (int i = 0; i < header.inputTypes.size(); i++) {
      if (inputClass(i).isInstance(input) && !inputClass(i).isAssignableFrom(inputClass(place))) {
        throw new Damage(
            "hooks of unrelated types take a "
                + input.getClass().getSimpleName()
                + ". Put the array in a record");
      }
    }
    return place;
  }

  Class<?> inputClass(int place) {
    return binding(header.inputTypes.get(place)).type;
  }

  private int placeAmong(List<String> types, Object value) {
    for (int i = 0; i < types.size(); i++) {
      if (binding(types.get(i)).type.isInstance(value)) {
        return i;
      }
    }
    throw new Damage(
        value.getClass().getName() + " is none of " + types + ". Compile the game again");
  }

  Binding binding(String type) {
    return Objects.requireNonNull(bindings.get(type));
  }

  /** Zero stands for null, wherever a value may be. */
  @SuppressWarnings("EnumOrdinal") // The header lists the constants by name, in this order.
  private void write(String type, @Nullable Object value, Sink out, int depth) {
    checkDepth(depth);
    if (value == null) {
      out.number(0);
      return;
    }
    Binding binding = binding(type);
    Shape shape = binding.shape;
    switch (shape.kind) {
      case ENUM:
        out.choice(((Enum<?>) value).ordinal() + 1, ((Enum<?>) value).name());
        break;
      case SEALED:
        int subtype = placeAmong(shape.parts, value);
        out.choice(subtype + 1, shape.parts.get(subtype));
        write(shape.parts.get(subtype), value, out, depth + 1);
        break;
      case BOX:
        out.number(1);
        write(shape.parts.get(0), value, out, depth + 1);
        break;
      case RECORD:
        writeRecord(binding, value, out, depth + 1);
        break;
      case ARRAY:
        writeArray(shape.parts.get(0), value, out, depth + 1);
        break;
      case LIST:
        writeList(shape.parts.get(0), (List<?>) value, out, depth + 1);
        break;
      default:
        Scalars.write(shape.kind, value, out);
    }
  }

  private void writeRecord(Binding record, Object value, Sink out, int depth) {
    out.number(1);
    List<String> types = record.shape.parts;

    for (int i = 0; i < types.size(); i++) {
      ToLongFunction<Object> bits = record.bits.get(i);
      if (bits == null) {
        write(types.get(i), record.getters.get(i).apply(value), out, depth);
      } else {
        checkDepth(depth);
        Scalars.writeBits(binding(types.get(i)).shape.kind, bits.applyAsLong(value), out);
      }
    }
  }

  private void writeArray(String type, Object array, Sink out, int depth) {
    if (array instanceof Object[]) {
      out.number(((Object[]) array).length + 1L);
      for (Object element : (Object[]) array) {
        write(type, element, out, depth);
      }
    } else if (ArrayElements.write(array, out) > 0) {
      checkDepth(depth);
    }
  }

  private void writeList(String type, List<?> list, Sink out, int depth) {
    out.number(list.size() + 1L);
    if (list instanceof RandomAccess) {
      // An iterator would be garbage.
      for (int i = 0; i < list.size(); i++) {
        write(type, list.get(i), out, depth);
      }
    } else {
      for (Object element : list) {
        write(type, element, out, depth);
      }
    }
  }

  private static void checkDepth(int depth) {
    Damage.unless(depth < DEEPEST, "a value is nested over 64 deep");
  }
}
