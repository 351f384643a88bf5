package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.state.Fields;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Values;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a path knows an entry of a table by. It keeps none of the game's objects alive. */
final class Key {
  enum Sort {
    /** Null, an enum's constant or one of the JDK's values. */
    VALUE,
    /** An object's final fields, such as an id. */
    FIELDS,
    /** An object's identity hash, which stays as other entries come and go. */
    IDENTITY
  }

  /** Records within records are spelt and compared to this depth. */
  static final int DEEPEST_RECORD = 4;

  final Sort sort;
  final String label;
  final @Nullable Object value;
  final int identity;

  /** How many earlier entries of its table have the same label. */
  int twins;

  private Key(Sort sort, String label, @Nullable Object key) {
    this.sort = sort;
    this.label = label;
    value = sort == Sort.VALUE ? key : null;
    identity = sort == Sort.VALUE ? 0 : System.identityHashCode(key);
  }

  /** Names the keys of one table, given the copies of those that are objects. */
  static Key[] ofAll(List<@Nullable Object> keys, Map<Object, Values> copies, Roots roots) {
    Key[] all = new Key[keys.size()];
    Map<String, Integer> uses = new HashMap<>();
    for (int index = 0; index < all.length; index++) {
      Object key = keys.get(index);
      all[index] =
          key == null || isValue(key, roots)
              ? new Key(Sort.VALUE, labelOfValue(key, roots), key)
              : new Key(Sort.FIELDS, labelOf(key, copies::get, roots), key);
      uses.merge(all[index].label, 1, Integer::sum);
    }
    Map<String, Integer> met = new HashMap<>();
    for (int index = 0; index < all.length; index++) {
      Key key = all[index];
      if (key.sort == Sort.FIELDS && (key.label.isEmpty() || uses.getOrDefault(key.label, 0) > 1)) {
        all[index] =
            new Key(Sort.IDENTITY, "{#" + Integer.toHexString(key.identity) + "}", keys.get(index));
      }
      all[index].twins = met.merge(all[index].label, 1, Integer::sum) - 1;
    }
    return all;
  }

  static boolean isValue(Object object, Roots roots) {
    return object instanceof Enum || (object.getClass() != Object.class && roots.isValue(object));
  }

  /** Takes null or a value first, so it calls none of the game's code. */
  static boolean isEqual(@Nullable Object value, @Nullable Object other) {
    return value == other
        || (value != null
            && other != null
            && value.getClass() == other.getClass()
            && value.equals(other));
  }

  /** An enum's constant with fields that change must be shown too, so its label is not whole. */
  private static String labelOfValue(@Nullable Object key, Roots roots) {
    return key == null || roots.isValue(key)
        ? "[" + Texts.ofKey(key) + "]"
        : "{" + Texts.ofKey(key) + "}";
  }

  /** Spells those of an object's fields that stay as they are. It may have none. */
  static String labelOf(Object key, Function<Object, @Nullable Values> copies, Roots roots) {
    Values copy = copies.apply(key);
    if (copy == null) {
      return "";
    }
    StringJoiner parts = new StringJoiner(", ");
    if (spell(copy, parts, DEEPEST_RECORD, copies, roots)) {
      return "[" + Texts.ofType(key.getClass()) + "(" + parts + ")]";
    }
    return parts.length() == 0 ? "" : "{" + parts + "}";
  }

  /** Returns whether those fields are all that there is to the object. */
  private static boolean spell(
      Values copy,
      StringJoiner parts,
      int depth,
      Function<Object, @Nullable Values> copies,
      Roots roots) {
    Fields fields = copy.layout.fields;
    for (int slot = 0; slot < fields.ofNumbers.length; slot += fields.primitives[slot].width()) {
      Primitive primitive = fields.primitives[slot];
      if (stays(fields.ofNumbers[slot])) {
        parts.add(
            nameOf(fields.ofNumbers[slot])
                + Texts.ofPrimitive(
                    primitive, copy.numbers[slot], copy.numbers[slot + primitive.width() - 1]));
      }
    }
    boolean isWhole = copy.layout.isRecordLike;
    for (int place = 0; place < fields.ofReferences.length; place++) {
      Object held = copy.references[place];
      Field field = fields.ofReferences[place];
      if (held == null || !stays(field)) {
        continue;
      } else if (isValue(held, roots)) {
        parts.add(nameOf(field) + Texts.ofKey(held));
        isWhole &= roots.isValue(held);
        continue;
      }
      Values inner =
          depth > 1 && roots.layoutOfClass(held).isRecordLike ? copies.apply(held) : null;
      StringJoiner text = new StringJoiner(", ", Texts.ofType(held.getClass()) + "(", ")");
      if (inner != null && spell(inner, text, depth - 1, copies, roots)) {
        parts.add(nameOf(field) + text);
      } else {
        isWhole = false;
      }
    }
    return isWhole;
  }

  /** A Point that is a key must not move either. */
  private static boolean stays(Field field) {
    return FieldLists.isFinal(field) || Types.isOfPlatform(field.getDeclaringClass());
  }

  private static String nameOf(Field field) {
    return Spelling.ofName(field.getName()) + ": ";
  }

  /** Returns whether the label says all that there is to say of the key. */
  boolean isWhole() {
    return label.startsWith("[");
  }

  String step() {
    return twins == 0 ? label : label + "#" + (twins + 1);
  }
}
