package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.played.Saved;
import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way from a root to a slot. It is spelt out only when it is asked for, which is seldom. */
final class Trace {
  /** Of a longer way, as along a chain, only the ends are spelt. */
  private static final int MOST_STEPS = 24;

  private final @Nullable Trace before;
  private final @Nullable Values holder;

  /** The place of a reference in the holder; unused if there is a name. */
  private final int place;

  private final @Nullable String name;
  private final Object field;

  private Trace(
      @Nullable Trace before,
      @Nullable Values holder,
      int place,
      @Nullable String name,
      Object field) {
    this.before = before;
    this.holder = holder;
    this.place = place;
    this.name = name;
    this.field = field;
  }

  static Trace ofRoot(String name) {
    return new Trace(null, null, 0, Spelling.ofName(name), name);
  }

  Trace toReference(Values values, int reference) {
    Field[] fields = values.layout.fields.ofReferences;
    Object named = reference < fields.length ? fields[reference] : null;
    if (values.object instanceof Saved
        && !((Saved) values.object).nameOfReference(reference).isEmpty()) {
      named = ((Saved) values.object).nameOfReference(reference);
    }
    return new Trace(this, values, reference, null, named == null ? field : named);
  }

  /** The fields of AWT's geometry are told apart by the game's field that has the shape. */
  Trace toNumber(Field number) {
    boolean isShared = Types.isOfPlatform(number.getDeclaringClass());
    return new Trace(
        this,
        null,
        0,
        "." + Spelling.ofName(number.getName()),
        isShared ? Arrays.asList(field, number) : number);
  }

  Trace toElement(int index) {
    return new Trace(this, null, 0, "[" + index + "]", field);
  }

  /** Returns what is equal for the ways that end in one field, or in what one field holds. */
  Object field() {
    return field;
  }

  /** Returns the fields on the way, with the last first. */
  List<Field> fields() {
    List<Field> fields = new ArrayList<>();
    for (Trace step = this; step != null; step = step.before) {
      if (step.field instanceof Field && !fields.contains(step.field)) {
        fields.add((Field) step.field);
      }
    }
    return fields;
  }

  private String lastStep() {
    if (holder == null) {
      return String.valueOf(name);
    }
    Field[] fields = holder.layout.fields.ofReferences;
    Contents contents = holder.layout.contents;
    if (place < fields.length) {
      return "." + Spelling.ofName(fields[place].getName());
    } else if (holder.object instanceof Saved) {
      return ((Saved) holder.object).nameOfReference(place);
    } else if (contents instanceof EnumConstants && holder.references[place] instanceof Enum) {
      return "(" + Spelling.ofReference(holder.references[place]) + ")";
    } else if (contents == null || !contents.isIndexed()) {
      return "";
    }
    int index = place - fields.length - contents.headLength();
    if (index < 0) {
      return contents.isView() ? "" : ".comparator()";
    } else if (contents.stride() == 1) {
      return "[" + index + "]";
    }
    return index % 2 == 0
        ? ".keySet()[" + index / 2 + "]"
        : "[" + Spelling.ofReference(holder.references[place - 1]) + "]";
  }

  @Override
  public String toString() {
    ArrayDeque<Trace> steps = new ArrayDeque<>();
    for (Trace step = this; step != null; step = step.before) {
      steps.push(step);
    }
    StringBuilder text = new StringBuilder();
    int skipped = steps.size() - MOST_STEPS;
    for (int index = 0; !steps.isEmpty(); index++) {
      Trace step = steps.pop();
      if (index < MOST_STEPS / 2 || steps.size() < MOST_STEPS / 2) {
        text.append(step.lastStep());
      } else if (index == MOST_STEPS / 2) {
        text.append(".(").append(skipped).append(" more)");
      }
    }
    return text.length() > 0 && text.charAt(0) == '.' ? text.substring(1) : text.toString();
  }
}
