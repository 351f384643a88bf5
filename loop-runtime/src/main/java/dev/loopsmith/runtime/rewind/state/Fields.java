package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.Platform;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.ref.SoftReference;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The fields that are state in one class, and their slots: the primitives first among an object's
 * numbers, and the rest first among its references. Final ones are read, and never written. Loops
 * on any thread share it.
 */
public final class Fields {
  static final Fields NONE = new Fields(Collections.emptyList());

  /** Moves the fields of an object to and from their slots. */
  interface Access {
    void read(Object object, double[] numbers, @Nullable Object[] references) throws Throwable;

    void write(Object object, double[] numbers, @Nullable Object[] references) throws Throwable;
  }

  /** Compares the fields of an object with their slots, and overwrites the numbers that differ. */
  interface Refresher {
    void refresh(Object object, double[] numbers, @Nullable Object[] references, Delta delta)
        throws Throwable;
  }

  /** Composing handles takes milliseconds, which one snapshot of one object would not repay. */
  private static final int READS_BEFORE_COMPOSING = 64;

  /** By slot, so a {@code long} is there twice. */
  public final Field[] ofNumbers;

  public final Primitive[] primitives;
  public final Field[] ofReferences;

  /** The places of the references that may lead to {@link SaveSlots}. */
  final int[] ofStores;

  /** Whether they hold a snapshot with what is said about it, as a save slot does. */
  final boolean areOfSnapshots;

  // Races on these are harmless: each way of access is as right as the other, and never changes.
  private Access access;
  private volatile @Nullable Refresher refresher;
  private int reads;

  /** Throws a {@link RuntimeException} if a field's module is not open. */
  Fields(List<Field> fields) {
    List<Field> numbers = new ArrayList<>();
    List<Primitive> types = new ArrayList<>();
    List<Field> references = new ArrayList<>();
    for (Field field : fields) {
      field.setAccessible(true);
      Primitive primitive = Primitive.of(field.getType());
      if (primitive == null) {
        references.add(field);
      } else {
        numbers.addAll(Collections.nCopies(primitive.width(), field));
        types.addAll(Collections.nCopies(primitive.width(), primitive));
      }
    }
    ofNumbers = numbers.toArray(new Field[0]);
    primitives = types.toArray(new Primitive[0]);
    ofReferences = references.toArray(new Field[0]);
    ofStores = SaveSlots.placesIn(ofReferences);
    areOfSnapshots = SaveSlots.makeASlot(fields);
    access = new PlainAccess(ofNumbers, primitives, ofReferences);
  }

  /** Lets a server's many loops share what has been composed, and lets classes be unloaded. */
  private static final class Shared {
    private static final Map<Class<?>, SoftReference<Fields>> BY_CLASS = new WeakHashMap<>();

    static synchronized Fields of(Class<?> type) {
      SoftReference<Fields> known = BY_CLASS.get(type);
      Fields fields = known == null ? null : known.get();
      if (fields == null) {
        fields = find(type);
        BY_CLASS.put(type, new SoftReference<>(fields));
      }
      return fields;
    }
  }

  static Fields of(Class<?> type) {
    return Facilities.either(() -> Shared.of(type), () -> find(type));
  }

  private static Fields find(Class<?> type) {
    List<Field> fields = FieldLists.of(type);
    return fields.isEmpty() ? NONE : new Fields(fields);
  }

  /** Returns the references, and then the numbers by slot. */
  public List<Field> all() {
    List<Field> fields = new ArrayList<>(Arrays.asList(ofReferences));
    Collections.addAll(fields, ofNumbers);
    return fields;
  }

  /** Returns whether nothing can change in such an object, or in anything that it holds. */
  boolean areConstant() {
    return Arrays.stream(ofNumbers).allMatch(FieldLists::isFinal)
        && Arrays.stream(ofReferences)
            .allMatch(field -> FieldLists.isFinal(field) && Types.isPlainValue(field.getType()));
  }

  void read(Object object, SlotBuffer slots) {
    if (this == NONE) {
      return;
    } else if (reads < READS_BEFORE_COMPOSING && ++reads == READS_BEFORE_COMPOSING) {
      compose();
    }
    slots.reserve(ofNumbers.length, ofReferences.length);
    try {
      access.read(object, slots.numbers, slots.references);
    } catch (Throwable thrown) {
      throw failure(thrown);
    }
    skip(slots);
  }

  private void compose() {
    if (Platform.compilesMethodHandles()) {
      Facilities.ifPresent(() -> access = ComposedAccess.of(this));
    }
    Access composed = access;
    if (composed instanceof Refresher && ofNumbers.length <= Delta.MOST_NUMBERS) {
      refresher = (Refresher) composed;
    }
  }

  /** Once it is true, it stays so. */
  boolean canRefresh() {
    return refresher != null;
  }

  /** Brings the numbers of an object that has been read before up to date, with no copy between. */
  void refresh(Object object, double[] numbers, @Nullable Object[] references, Delta delta) {
    Refresher way = Objects.requireNonNull(refresher);
    delta.hasNewReference = false;
    try {
      way.refresh(object, numbers, references, delta);
    } catch (Throwable thrown) {
      throw failure(thrown);
    }
  }

  void write(Values values) {
    if (this == NONE) {
      return;
    }
    try {
      access.write(values.object, values.numbers, values.references);
    } catch (Throwable thrown) {
      throw failure(thrown);
    }
  }

  /** Moves past the fields' slots, to those of any contents. */
  SlotBuffer skip(SlotBuffer slots) {
    slots.numberCount = ofNumbers.length;
    slots.referenceCount = ofReferences.length;
    return slots;
  }

  private static RuntimeException failure(Throwable thrown) {
    if (thrown instanceof Error) {
      throw (Error) thrown;
    }
    return new IllegalStateException("A field of the game cannot be reached: " + thrown, thrown);
  }
}
