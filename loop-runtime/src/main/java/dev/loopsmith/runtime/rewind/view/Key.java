package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.state.Fields;
import dev.loopsmith.runtime.rewind.state.Layout;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Values;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
              ? new Key(Sort.VALUE, "[" + Texts.ofKey(key) + "]", key)
              : new Key(Sort.FIELDS, labelOf(copies.get(key), roots), key);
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
    return object instanceof Enum
        || (object.getClass() != Object.class
            && roots.layoutOfClass(object).kind == Layout.Kind.VALUE);
  }

  /** Spells those of an object's fields that stay as they are. It may have none. */
  static String labelOf(@Nullable Values copy, Roots roots) {
    if (copy == null) {
      return "";
    }
    Fields fields = copy.layout.fields;
    List<String> parts = new ArrayList<>();
    for (int slot = 0; slot < fields.ofNumbers.length; slot += fields.primitives[slot].width()) {
      Primitive primitive = fields.primitives[slot];
      if (stays(fields.ofNumbers[slot])) {
        parts.add(
            nameOf(fields.ofNumbers[slot])
                + Texts.ofPrimitive(
                    primitive, copy.numbers[slot], copy.numbers[slot + primitive.width() - 1]));
      }
    }
    for (int place = 0; place < fields.ofReferences.length; place++) {
      Object held = copy.references[place];
      if (held != null && stays(fields.ofReferences[place]) && isValue(held, roots)) {
        parts.add(nameOf(fields.ofReferences[place]) + Texts.ofKey(held));
      }
    }
    String text = String.join(", ", parts);
    if (copy.layout.isConstant) {
      return "[" + Texts.ofType(copy.object.getClass()) + "(" + text + ")]";
    }
    return text.isEmpty() ? "" : "{" + text + "}";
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
