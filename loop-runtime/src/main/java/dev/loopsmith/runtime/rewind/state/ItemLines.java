package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.state.Item.Link;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.runtime.rewind.types.StandIn;
import dev.loopsmith.runtime.rewind.types.Statics;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Spells the classes, fields and values of items, as far as a checksum tells them apart. */
final class ItemLines {
  private final Items items;
  private final Map<Class<?>, String> names = new HashMap<>();
  private final Map<Class<?>, ValueHashes.Mark> marks = new HashMap<>();
  private final IdentityHashMap<Field, String> steps = new IdentityHashMap<>();

  ItemLines(Items items) {
    this.items = items;
  }

  static String nameOf(Enum<?> constant) {
    return Spelling.inAscii(constant.getDeclaringClass().getName() + "." + constant.name());
  }

  /** Returns what the item's first line says that it is. */
  String headingOf(Item item) {
    Values values = item.values;
    Class<?> type = StandIn.classOf(values.object);
    Contents contents = values.layout.contents;
    if (values.object instanceof Statics) {
      return "static fields";
    } else if (values.object instanceof Enum) {
      return "enum constant";
    } else if (type.isArray()) {
      int length =
          values.elements == null ? values.referenceCount : Primitive.lengthOf(values.elements);
      return Spelling.inAscii(typeNameOf(type).replaceFirst("\\[", "[" + length));
    }
    String name =
        names.computeIfAbsent(
            type, each -> ValueHashes.isNamed(each) ? Spelling.inAscii(each.getName()) : "");
    if (!name.isEmpty()) {
      return name;
    } else if (contents == null || contents.headLength() == 0) {
      return "object";
    } else if (item.entries.isEmpty()) {
      return "collection";
    } else if (contents.stride() == 1) {
      return "unordered collection";
    }
    return item.hasUnorderedEntries ? "unordered map" : "ordered map";
  }

  private static String typeNameOf(Class<?> type) {
    Class<?> component = type.getComponentType();
    return component == null ? type.getName() : typeNameOf(component) + "[]";
  }

  boolean hasField(Values values, String name) {
    return values.layout.fields.all().stream()
        .anyMatch(field -> stepOf(values, field).equals("." + name));
  }

  String stepOf(Values holder, Field field) {
    return steps.computeIfAbsent(
        field, each -> PathText.stepOf(each, holder.layout.fields.all(), Spelling::inAscii));
  }

  /** Gives the step and the text of each primitive field that a filter takes. */
  void listFields(Values values, Predicate<Field> filter, BiConsumer<String, String> lines) {
    Fields fields = values.layout.fields;
    HashPlan plan = values.layout.plan;
    for (int slot = 0; slot < firstBareSlot(values); slot += fields.primitives[slot].width()) {
      Primitive primitive = fields.primitives[slot];
      if ((plan == null || !plan.skipsNumber(slot)) && filter.test(fields.ofNumbers[slot])) {
        double second = values.numbers[slot + primitive.width() - 1];
        lines.accept(
            stepOf(values, fields.ofNumbers[slot]),
            NumberLines.textOf(primitive, values.numbers[slot], second));
      }
    }
  }

  /** A checksum knows neither the names nor the types of a lambda's numbers. */
  private static int firstBareSlot(Values values) {
    Field[] fields = values.layout.fields.ofNumbers;
    return fields.length > 0 && Types.isLambda(fields[0].getDeclaringClass()) ? 0 : fields.length;
  }

  /** Gives the step and the text of each line of all an object's primitives. */
  void listNumbers(Values values, BiConsumer<String, String> lines) {
    if (values.elements != null) {
      NumberLines.list(values.layout.primitive(), values.elements, lines);
      return;
    }
    listFields(values, field -> true, lines);
    double[] bare = Arrays.copyOfRange(values.numbers, firstBareSlot(values), values.numberCount);
    Contents contents = values.layout.contents;
    if (contents != null && contents.isOneValue()) {
      lines.accept(".value()", contents.text(bare, 0));
    } else {
      NumberLines.list(
          Primitive.DOUBLE, bare, (step, text) -> lines.accept(".numbers" + step, text));
    }
  }

  /** Returns null unless the link has a value that is known by its fields. */
  @Nullable Item constantOf(Link link) {
    Object value = link.value;
    return value != null && markOf(value) == ValueHashes.Mark.FIELDS
        ? items.ofConstant(value)
        : null;
  }

  private ValueHashes.Mark markOf(Object value) {
    return marks.computeIfAbsent(value.getClass(), ValueHashes::markOf);
  }

  /** Spells a link on one line. A target must have its path. */
  String textOf(Link link) {
    Object value = link.value;
    if (link.target != null) {
      return "&" + link.target.path;
    } else if (value == null) {
      return link.text == null ? "null" : link.text;
    }
    switch (markOf(value)) {
      case NAME:
        Enum<?> constant = (Enum<?>) value;
        boolean isDeclared = link.field != null && link.field.getType().isEnum();
        return isDeclared ? Spelling.inAscii(constant.name()) : nameOf(constant);
      case HASH_CODE:
        return textOfPlain(value);
      case TEXT:
        return Spelling.between('<', ValueHashes.textOf(value), '>');
      default:
        return onOneLine(items.ofConstant(value));
    }
  }

  private static String textOfPlain(Object value) {
    if (value instanceof String) {
      return Spelling.ofValue(value);
    } else if (value instanceof Character) {
      return Spelling.between('\'', value.toString(), '\'');
    }
    return value instanceof Number || value instanceof Boolean
        ? NumberLines.literalOf(value)
        : "#" + Integer.toHexString(value.hashCode());
  }

  /** Spells those of a key's fields that stay as they are, such as an id. It may have none. */
  String identityOf(Item key) {
    List<String> parts = new ArrayList<>();
    // A Point that is a key must not move either.
    Predicate<Field> stays =
        field -> FieldLists.isFinal(field) || Types.isOfPlatform(field.getDeclaringClass());
    listFields(key.values, stays, (step, text) -> parts.add(step.substring(1) + ": " + text));
    for (Link link : key.links) {
      if (link.value != null && link.field != null && stays.test(link.field)) {
        parts.add(link.step.substring(1) + ": " + textOf(link));
      }
    }
    return String.join(", ", parts);
  }

  private String onOneLine(Item constant) {
    List<String> parts = new ArrayList<>();
    listNumbers(constant.values, (step, text) -> parts.add(step.substring(1) + ": " + text));
    constant.links.forEach(link -> parts.add(link.step.substring(1) + ": " + textOf(link)));
    return headingOf(constant) + (parts.isEmpty() ? "" : "(" + String.join(", ", parts) + ")");
  }
}
