package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import dev.loopsmith.runtime.rewind.contents.Unread;
import dev.loopsmith.runtime.rewind.state.HashPlan;
import dev.loopsmith.runtime.rewind.state.Layout;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Values;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes one step of a path in the live game, with none of its code. For the loop's thread. */
final class Hop {
  /** What the hops of one path share. */
  static final class Tools {
    final Roots roots;
    final Shapes shapes;
    final SlotBuffer slots = new SlotBuffer();

    Tools(Roots roots, Shapes shapes) {
      this.roots = roots;
      this.shapes = shapes;
    }
  }

  private final Tools tools;
  private final Member.Route route;
  private final String step;
  private final int index;
  private final @Nullable Primitive primitive;
  private final @Nullable Key key;

  /** The class whose contents have this slot. */
  private final Class<?> holderType;

  // The field of this name in the class that was met last.
  private @Nullable Layout lastLayout;
  private @Nullable Field field;

  /** That of the object which last had the key's label. */
  private int identity;

  /** What the step led to, if {@link #take} has returned this hop. */
  double number;

  Hop(Member member, Branch holder, Tools tools) {
    this.tools = tools;
    route = member.route;
    step = member.step();
    index = member.index;
    primitive = member.primitive;
    key = member.key;
    identity = key == null ? 0 : key.identity;
    holderType = holder.members.values.object.getClass();
  }

  /** Returns the object there, this hop for a primitive number, or null for anything else. */
  @Nullable Object take(Object holder, Layout layout) {
    try {
      if (route == Member.Route.FIELD) {
        return takeField(holder, layout);
      } else if (route == Member.Route.ELEMENT
          && (holder.getClass().isArray() || holder.getClass() == ArrayList.class)) {
        return elementOf(holder, layout, index);
      } else if (route == Member.Route.VALUE
          && holder.getClass() == HashMap.class
          && key != null
          && key.sort == Key.Sort.VALUE
          && key.twins == 0) {
        // It asks only this key, which is the JDK's or an enum's, for its hash and its equality.
        return ((Map<?, ?>) holder).get(key.value);
      }
      return takeFromSlots(holder, layout);
    } catch (IllegalAccessException | RuntimeException changedByAnotherThread) {
      return null;
    }
  }

  private @Nullable Object takeField(Object holder, Layout layout) throws IllegalAccessException {
    if (layout != lastLayout) {
      lastLayout = layout;
      field = null;
      for (Shapes.Part part : tools.shapes.of(holder, layout)) {
        if (part.omission == null && part.step.equals(step)) {
          // The layout's own copy of the field is the one that has been opened.
          field =
              part.primitive == null
                  ? layout.fields.ofReferences[part.slot]
                  : layout.fields.ofNumbers[part.slot];
        }
      }
    }
    if (field == null || field.getType() == boolean.class || field.getType() == char.class) {
      return null;
    }
    return field.getType().isPrimitive() ? found(field.getDouble(holder)) : field.get(holder);
  }

  private Hop found(double value) {
    number = value;
    return this;
  }

  private @Nullable Object elementOf(Object row, Layout layout, int element) {
    if (row instanceof ArrayList) {
      return element < ((List<?>) row).size() ? ((List<?>) row).get(element) : null;
    } else if (element >= Primitive.lengthOf(row)
        || row instanceof boolean[]
        || row instanceof char[]) {
      return null;
    } else if (row instanceof Object[]) {
      return ((Object[]) row)[element];
    }
    return found(
        row instanceof long[]
            ? (double) ((long[]) row)[element]
            : layout.primitive().get(row, element));
  }

  private @Nullable Object takeFromSlots(Object holder, Layout layout) {
    SlotBuffer slots = tools.slots;
    try {
      layout.read(holder, slots);
      if (Unread.in(slots.references, slots.referenceCount) != null) {
        return null;
      } else if (route == Member.Route.SLOT) {
        return holder.getClass() == holderType ? takeSlot(slots) : null;
      } else if (layout.contents != null && layout.contents.isIndexed()) {
        return takeFromCollection(layout.contents, layout.fields.ofReferences.length, slots);
      }
      return key == null || layout.plan == null || layout.plan.keys == HashPlan.NOWHERE
          ? null
          : takeFromArrayTable(layout.plan, key, slots);
    } finally {
      Arrays.fill(slots.references, null);
      Arrays.fill(slots.spare().references, null);
    }
  }

  private @Nullable Object takeSlot(SlotBuffer slots) {
    if (primitive == null) {
      return index < slots.referenceCount ? slots.references[index] : null;
    } else if (index + primitive.width() > slots.numberCount) {
      return null;
    }
    double first = slots.numbers[index];
    return found(
        primitive == Primitive.LONG
            ? (double) SlotBuffer.join(first, slots.numbers[index + 1])
            : first);
  }

  private @Nullable Object takeFromCollection(Contents contents, int head, SlotBuffer slots) {
    int first = head + contents.headLength();
    int stride = contents.stride();
    if (key == null) {
      return stride == 1 && index < slots.referenceCount - first
          ? slots.references[first + index]
          : null;
    }
    int place = placeOf(key, slots.references, first, slots.referenceCount, stride);
    if (place < 0 || (route == Member.Route.VALUE && stride == 1)) {
      return null;
    }
    return slots.references[route == Member.Route.KEY ? place : place + 1];
  }

  private @Nullable Object takeFromArrayTable(HashPlan plan, Key sought, SlotBuffer slots) {
    Object[] keys = (Object[]) slots.references[plan.keys];
    Object held = plan.values == HashPlan.NOWHERE ? null : slots.references[plan.values];
    int place = keys == null ? -1 : placeOf(sought, keys, 0, keys.length, 1);
    if (keys == null || place < 0) {
      return null;
    } else if (route == Member.Route.KEY) {
      return keys[place];
    }
    return held == null ? null : elementOf(held, tools.roots.layoutOfClass(held), place);
  }

  private int placeOf(Key sought, @Nullable Object[] keys, int from, int to, int stride) {
    int twins = sought.twins;
    for (int place = from; place < to; place += stride) {
      if (isKey(sought, keys[place]) && twins-- == 0) {
        return place;
      }
    }
    return sought.sort == Key.Sort.FIELDS ? placeOfHeir(sought, keys, from, to, stride) : -1;
  }

  /**
   * Another object may now be the one with these fields. If several are, the path leads nowhere.
   */
  private int placeOfHeir(Key sought, @Nullable Object[] keys, int from, int to, int stride) {
    int found = -1;
    for (int place = from; place < to; place += stride) {
      Object other = keys[place];
      if (other != null && sought.label.equals(Key.labelOf(other, this::copyOf, tools.roots))) {
        if (found >= 0) {
          return -1;
        }
        found = place;
      }
    }
    identity = found < 0 ? identity : System.identityHashCode(keys[found]);
    return found;
  }

  private Values copyOf(Object object) {
    return Values.ofConstant(object, tools.roots.layoutOf(object));
  }

  private boolean isKey(Key sought, @Nullable Object other) {
    return sought.sort == Key.Sort.VALUE
        ? Key.isEqual(sought.value, other)
        : other != null && System.identityHashCode(other) == identity;
  }
}
