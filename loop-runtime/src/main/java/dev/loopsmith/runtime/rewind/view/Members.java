package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.core.played.Saved;
import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.contents.Unread;
import dev.loopsmith.runtime.rewind.state.HashPlan;
import dev.loopsmith.runtime.rewind.state.Layout;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Values;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.state.StateEntry;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * The children of one copied object. Its fields come first, then what else has a name, and last a
 * row of elements. Those of the fields and the row are made as they are asked for.
 */
final class Members {
  private static final String[] OF_RANDOM = {".seed()", ".spareGaussian()"};
  private static final String[] OF_BUFFER = {
    ".position()", ".limit()", ".mark()", ".isLittleEndian()"
  };

  final Values values;
  private final List<Shapes.Part> fields;
  private final List<Member> named = new ArrayList<>(0);

  /** What comes before an element's index in its step. */
  private String rowName = "";

  private int rowFrom;
  private int rowLength;

  /** Null if the row is of references. */
  private @Nullable Primitive rowType;

  /** Says how large a collection is; empty for anything else. */
  String sizeText = "";

  /** Whether its entries come from a library's arrays, which can change while it does not. */
  boolean isArrayTable;

  private volatile @Nullable Map<String, Integer> bySteps;

  Members(Values values, Shapes shapes, Map<Object, Values> copies, Roots roots) {
    this.values = values;
    Layout layout = values.layout;
    Contents contents = layout.contents;
    Unread unread = Unread.in(values.references, values.referenceCount);
    boolean isRefused = layout.kind == Layout.Kind.REFUSED;
    fields = isRefused ? Collections.emptyList() : shapes.of(values.object, layout);
    if (isRefused) {
      // Only the game itself has members in spite of that.
      add(".this", 0)
          .omitting(
              new Omission(
                  StateEntry.Kind.REFUSED, Texts.ofType(values.object.getClass()), layout.refusal));
    } else if (unread != null) {
      add(".contents()", 0)
          .omitting(
              Omission.leftOut(FieldLists.platformBaseOf(values.object.getClass()), unread.reason));
    } else if (values.elements != null) {
      setElements(layout.primitive(), 0, Primitive.lengthOf(values.elements));
    } else if (contents != null && contents.isIndexed()) {
      addCollection(contents, copies, roots);
    } else if (contents != null) {
      addBareReferences();
      addBareNumbers(contents);
    } else if (layout.plan != null && layout.plan.keys != HashPlan.NOWHERE) {
      addArrayTable(layout.plan, copies, roots);
    }
  }

  private Member add(String step, int slot) {
    Member member = new Member(Member.Route.SLOT, slot, step);
    named.add(member);
    return member;
  }

  /** A game's field may have the root's name, as one that holds the loop often has. */
  void addRoot(int root, String name, Object object) {
    String step = "." + Spelling.ofName(name);
    while (indexOf(step) >= 0) {
      step += "'";
    }
    named.add(new Member(Member.Route.ROOT, root, step).holding(object));
    bySteps = null;
  }

  private String unlikeFields(String step) {
    return fields.stream().anyMatch(part -> part.step.equals(step)) ? step + "'" : step;
  }

  private void setElements(@Nullable Primitive type, int from, int length) {
    rowType = type;
    rowFrom = from;
    rowLength = length;
    setSize(length, false);
  }

  private void addCollection(Contents contents, Map<Object, Values> copies, Roots roots) {
    int head = values.layout.fields.ofReferences.length;
    int first = head + contents.headLength();
    Object ahead = first > head ? values.references[head] : null;
    if (ahead instanceof Collection || ahead instanceof Map) {
      add(".source()", head).holding(ahead);
      return;
    } else if (ahead != null) {
      add(".comparator()", head).holding(ahead);
    }
    int stride = contents.stride();
    if (stride == 1 && contents.hasPromisedOrder()) {
      setElements(null, first, values.referenceCount - first);
      return;
    }
    List<@Nullable Object> keys = new ArrayList<>();
    for (int place = first; place < values.referenceCount; place += stride) {
      keys.add(values.references[place]);
    }
    Key[] names = Key.ofAll(keys, copies, roots);
    for (int entry = 0; entry < names.length; entry++) {
      Member last = addEntry(names[entry], keys.get(entry), stride == 2);
      last.holding(values.references[first + entry * stride + stride - 1]);
    }
    setSize(names.length, stride == 2);
  }

  private void addArrayTable(HashPlan plan, Map<Object, Values> copies, Roots roots) {
    Values table = copies.get(values.references[plan.keys]);
    Values held =
        plan.values == HashPlan.NOWHERE ? null : copies.get(values.references[plan.values]);
    if (table == null) {
      return;
    }
    List<@Nullable Object> keys =
        new ArrayList<>(Arrays.asList(table.references).subList(0, table.referenceCount));
    keys.removeIf(Objects::isNull);
    Key[] names = Key.ofAll(keys, copies, roots);
    // Another thread may have grown the table between the readings of its two arrays.
    int end =
        held == null
            ? table.referenceCount
            : Math.min(
                table.referenceCount,
                held.elements == null ? held.referenceCount : Primitive.lengthOf(held.elements));
    for (int place = 0, entry = 0; place < end; place++) {
      Object key = table.references[place];
      if (key != null) {
        Member last = addEntry(names[entry++], key, held != null);
        if (held != null && held.elements != null) {
          last.holdingElement(held.layout.primitive(), held.elements, place);
        } else {
          last.holding(held == null ? key : held.references[place]);
        }
      }
    }
    isArrayTable = true;
    setSize(names.length, held != null);
  }

  private void setSize(int count, boolean isMap) {
    sizeText =
        isMap
            ? Texts.ofCount(count, "entry", "entries")
            : Texts.ofCount(count, "element", "elements");
  }

  /** Returns the member that is yet to be given the entry's value, or a set's element. */
  private Member addEntry(Key key, @Nullable Object object, boolean isMap) {
    if (!isMap) {
      return addOfEntry(Member.Route.KEY, key, "");
    } else if (key.isWhole()) {
      return addOfEntry(Member.Route.VALUE, key, "");
    }
    addOfEntry(Member.Route.KEY, key, ".key").holding(object);
    return addOfEntry(Member.Route.VALUE, key, ".value");
  }

  private Member addOfEntry(Member.Route route, Key key, String ending) {
    Member member = new Member(route, 0, key.step() + ending);
    member.key = key;
    named.add(member);
    return member;
  }

  private void addBareReferences() {
    int from = values.layout.fields.ofReferences.length;
    String stem = unlikeFields(".held");
    for (int place = from; place < values.referenceCount; place++) {
      if (!values.isKept(place)) {
        String name =
            values.object instanceof Saved ? ((Saved) values.object).nameOfReference(place) : "";
        add(name.isEmpty() ? stem + "[" + (place - from) + "]" : name, place)
            .holding(values.references[place]);
      }
    }
  }

  private void addBareNumbers(Contents contents) {
    Object object = values.object;
    int from = values.layout.fields.ofNumbers.length;
    int count = values.numberCount - from;
    if (contents.isOneValue() && object instanceof CharSequence) {
      char[] units = new char[count];
      for (int index = 0; index < count; index++) {
        units[index] = (char) values.numbers[from + index];
      }
      add(".value()", from).holding(new String(units));
    } else if (contents.isOneValue() && object instanceof AtomicBoolean) {
      add(".value()", from).holding(values.numbers[from + 1] != 0);
    } else if (object instanceof BitSet) {
      add(".value()", from).holding(runsOfBits(from));
    } else if (contents.isOneValue()) {
      addNumber(".value()", Primitive.LONG, from);
    } else if (object instanceof Random && count > 0) {
      addNumber(OF_RANDOM[0], Primitive.LONG, from);
      addNumber(OF_RANDOM[1], Primitive.DOUBLE, from + 2);
    } else if (object instanceof Buffer) {
      for (int place = 0; place < count; place++) {
        addNumber(
            OF_BUFFER[place], place == count - 1 ? Primitive.BOOLEAN : Primitive.INT, from + place);
      }
    } else {
      rowName = unlikeFields(".numbers");
      rowType =
          object instanceof AtomicLongArray
              ? Primitive.LONG
              : object instanceof AtomicIntegerArray ? Primitive.INT : Primitive.DOUBLE;
      rowFrom = from;
      rowLength = count / rowType.width();
    }
  }

  /** The slots have each run's start and end. */
  private String runsOfBits(int from) {
    StringJoiner runs = new StringJoiner(", ");
    for (int slot = from; slot < values.numberCount; slot += 2) {
      int first = (int) values.numbers[slot];
      int last = (int) values.numbers[slot + 1] - 1;
      runs.add(first == last ? String.valueOf(first) : first + "-" + last);
    }
    return runs.toString();
  }

  private void addNumber(String step, Primitive type, int slot) {
    add(step, slot).holdingNumber(type, values.numbers, slot);
  }

  int size() {
    return rowStart() + rowLength;
  }

  int rowStart() {
    return fields.size() + named.size();
  }

  String rowName() {
    return rowName;
  }

  /** Returns how many come before those that can only be primitives. */
  int endOfReferences() {
    return rowType == null ? size() : rowStart();
  }

  /** Returns why nothing at all of the object could be read, if that is so. */
  @Nullable Unread unread() {
    return fields.isEmpty() ? Unread.in(values.references, values.referenceCount) : null;
  }

  Member get(int index) {
    if (index < fields.size()) {
      return ofField(fields.get(index));
    } else if (index < rowStart()) {
      return named.get(index - fields.size());
    }
    int element = index - rowStart();
    if (rowType == null) {
      return new Member(Member.Route.ELEMENT, element, null)
          .holding(values.references[rowFrom + element]);
    } else if (values.elements != null) {
      return new Member(Member.Route.ELEMENT, element, null)
          .holdingElement(rowType, values.elements, element);
    }
    int slot = rowFrom + element * rowType.width();
    return new Member(Member.Route.SLOT, slot, rowName + "[" + element + "]")
        .holdingNumber(rowType, values.numbers, slot);
  }

  private Member ofField(Shapes.Part part) {
    Member member = new Member(Member.Route.FIELD, part.slot, part.step);
    member.field = part.field;
    if (part.omission != null) {
      return member.omitting(part.omission);
    }
    return part.primitive == null
        ? member.holding(values.references[part.slot])
        : member.holdingNumber(part.primitive, values.numbers, part.slot);
  }

  /** Returns the place of the member with exactly this step, or -1. */
  int indexOf(String step) {
    if (rowLength > 0
        && step.startsWith(rowName)
        && step.substring(rowName.length()).matches("\\[(0|[1-9]\\d{0,8})]")) {
      int element = Integer.parseInt(step.substring(rowName.length() + 1, step.length() - 1));
      return element < rowLength ? rowStart() + element : -1;
    }
    Map<String, Integer> places = bySteps;
    if (places == null) {
      places = new HashMap<>();
      for (int index = 0; index < rowStart(); index++) {
        places.put(get(index).step(), index);
      }
      bySteps = places;
    }
    return places.getOrDefault(step, -1);
  }

  /** Returns the place of the member that has the same step among others, or -1. */
  int counterpart(int index, Members others) {
    if (index < fields.size() && fields == others.fields) {
      return index;
    } else if (index >= rowStart() && others.rowLength > 0 && rowName.equals(others.rowName)) {
      return index - rowStart() < others.rowLength ? others.rowStart() + index - rowStart() : -1;
    }
    return others.indexOf(get(index).step());
  }
}
