package dev.loopsmith.runtime.rewind.state;

import static java.lang.invoke.MethodType.methodType;

import dev.loopsmith.runtime.core.platform.NewerJava;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reaches all the fields of a class through one method handle each way, which the JIT compiles much
 * as it would a hand-written copy. A shrinker must keep the static methods that it looks up by
 * name.
 */
@NewerJava // Animal Sniffer knows no signature of invokeExact.
final class ComposedAccess implements Fields.Access, Fields.Refresher {
  private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();
  private static final MethodType MOVE =
      methodType(void.class, Object.class, double[].class, Object[].class);
  private static final MethodType REFRESH = MOVE.appendParameterTypes(Delta.class);

  private final MethodHandle reader;
  private final MethodHandle refresher;
  private final MethodHandle writer;

  private ComposedAccess(Fields fields) throws ReflectiveOperationException {
    List<MethodHandle> reads = new ArrayList<>();
    List<MethodHandle> writes = new ArrayList<>();
    List<MethodHandle> refreshes = new ArrayList<>();
    for (int slot = 0; slot < fields.ofNumbers.length; slot += fields.primitives[slot].width()) {
      add(fields.ofNumbers[slot], slot, reads, writes);
      refreshes.add(refreshOf(fields.ofNumbers[slot], slot));
    }
    for (int slot = 0; slot < fields.ofReferences.length; slot++) {
      add(fields.ofReferences[slot], slot, reads, writes);
      refreshes.add(refreshOf(fields.ofReferences[slot], slot));
    }
    reader = inTurn(reads, MOVE);
    writer = inTurn(writes, MOVE);
    refresher = inTurn(refreshes, REFRESH);
  }

  static Fields.Access of(Fields fields) {
    try {
      return new ComposedAccess(fields);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          "Loopsmith has been shrunk without the rules in its jar's META-INF/proguard", e);
    }
  }

  private static void add(
      Field field, int slot, List<MethodHandle> reads, List<MethodHandle> writes)
      throws ReflectiveOperationException {
    boolean isNumber = field.getType().isPrimitive();
    Class<?> array = isNumber ? double[].class : Object[].class;
    int arrayPlace = isNumber ? 1 : 2;
    MethodHandle put = MethodHandles.arrayElementSetter(array);
    MethodHandle take = MethodHandles.arrayElementGetter(array);
    if (field.getType() == long.class) {
      put = own("putLong", methodType(void.class, array, int.class, long.class));
      take = own("takeLong", methodType(long.class, array, int.class));
    }
    Class<?> carrier = take.type().returnType();

    MethodHandle get = getterOf(field, carrier);
    put = MethodHandles.filterArguments(MethodHandles.insertArguments(put, 1, slot), 1, get);
    reads.add(MethodHandles.permuteArguments(put, MOVE, arrayPlace, 0));
    if (!FieldLists.isFinal(field)) {
      MethodHandle set = setterOf(field, carrier);
      if (!isNumber) {
        set = unlessHeld(get, set);
      }
      set = MethodHandles.filterArguments(set, 1, MethodHandles.insertArguments(take, 1, slot));
      writes.add(MethodHandles.permuteArguments(set, MOVE, 0, arrayPlace));
    }
  }

  /**
   * Most references are as they were, and a store costs a type check and the collector's barrier.
   */
  private static MethodHandle unlessHeld(MethodHandle get, MethodHandle set)
      throws ReflectiveOperationException {
    MethodHandle areOne = own("areOne", methodType(boolean.class, Object.class, Object.class));
    return MethodHandles.guardWithTest(
        MethodHandles.filterArguments(areOne, 0, get), nothing(set.type()), set);
  }

  private static MethodHandle refreshOf(Field field, int slot) throws ReflectiveOperationException {
    boolean isNumber = field.getType().isPrimitive();
    Class<?> array = isNumber ? double[].class : Object[].class;
    Class<?> carrier = field.getType() == long.class ? long.class : array.getComponentType();
    MethodHandle refresh =
        own("refreshSlot", methodType(void.class, Delta.class, array, int.class, carrier));
    MethodHandle get = getterOf(field, carrier);
    refresh =
        MethodHandles.filterArguments(MethodHandles.insertArguments(refresh, 2, slot), 2, get);
    return MethodHandles.permuteArguments(refresh, REFRESH, 3, isNumber ? 1 : 2, 0);
  }

  private static MethodHandle getterOf(Field field, Class<?> carrier)
      throws ReflectiveOperationException {
    MethodHandle get = LOOKUP.unreflectGetter(field);
    if (field.getType() == float.class) {
      get =
          MethodHandles.filterReturnValue(get, own("widen", methodType(double.class, float.class)));
    }
    return cast(field, get, methodType(carrier, Object.class));
  }

  private static MethodHandle setterOf(Field field, Class<?> carrier)
      throws ReflectiveOperationException {
    MethodHandle set = LOOKUP.unreflectSetter(field);
    if (field.getType() == float.class) {
      MethodHandle narrow = own("narrow", methodType(float.class, double.class));
      set = MethodHandles.filterArguments(set, set.type().parameterCount() - 1, narrow);
    }
    return cast(field, set, methodType(void.class, Object.class, carrier));
  }

  /** An explicit cast also turns a {@code boolean} into 0 or 1, and back. */
  private static MethodHandle cast(Field field, MethodHandle handle, MethodType type) {
    return MethodHandles.explicitCastArguments(
        Modifier.isStatic(field.getModifiers())
            ? MethodHandles.dropArguments(handle, 0, Object.class)
            : handle,
        type);
  }

  private static MethodHandle own(String name, MethodType type)
      throws ReflectiveOperationException {
    return LOOKUP.findStatic(ComposedAccess.class, name, type);
  }

  static double widen(float value) {
    return Primitive.widen(value);
  }

  static float narrow(double value) {
    return Primitive.narrow(value);
  }

  static void putLong(double[] numbers, int slot, long value) {
    numbers[slot] = SlotBuffer.upperHalf(value);
    numbers[slot + 1] = SlotBuffer.lowerHalf(value);
  }

  static long takeLong(double[] numbers, int slot) {
    return SlotBuffer.join(numbers[slot], numbers[slot + 1]);
  }

  static boolean areOne(@Nullable Object one, @Nullable Object other) {
    return one == other;
  }

  static void refreshSlot(Delta delta, double[] numbers, int slot, double now) {
    double before = numbers[slot];
    if (Double.doubleToRawLongBits(before) != Double.doubleToRawLongBits(now)) {
      numbers[slot] = now;
      delta.add(slot, before);
    }
  }

  static void refreshSlot(Delta delta, double[] numbers, int slot, long now) {
    refreshSlot(delta, numbers, slot, SlotBuffer.upperHalf(now));
    refreshSlot(delta, numbers, slot + 1, SlotBuffer.lowerHalf(now));
  }

  static void refreshSlot(
      Delta delta, @Nullable Object[] references, int slot, @Nullable Object now) {
    if (references[slot] != now) {
      delta.hasNewReference = true;
    }
  }

  private static MethodHandle nothing(MethodType type) {
    MethodHandle nothing = MethodHandles.constant(int.class, 0).asType(methodType(void.class));
    return MethodHandles.dropArguments(nothing, 0, type.parameterList());
  }

  /** Joins them by halves, since the JIT inlines only so deep. */
  private static MethodHandle inTurn(List<MethodHandle> moves, MethodType type) {
    if (moves.isEmpty()) {
      return nothing(type);
    }
    int half = moves.size() / 2;
    return half == 0
        ? moves.get(0)
        : MethodHandles.foldArguments(
            inTurn(moves.subList(half, moves.size()), type), inTurn(moves.subList(0, half), type));
  }

  @Override
  public void read(Object object, double[] numbers, @Nullable Object[] references)
      throws Throwable {
    reader.invokeExact(object, numbers, references);
  }

  @Override
  public void refresh(Object object, double[] numbers, @Nullable Object[] references, Delta delta)
      throws Throwable {
    refresher.invokeExact(object, numbers, references, delta);
  }

  @Override
  public void write(Object object, double[] numbers, @Nullable Object[] references)
      throws Throwable {
    writer.invokeExact(object, numbers, references);
  }
}
