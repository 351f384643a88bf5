package dev.loopsmith.runtime.state;

import static java.lang.invoke.MethodType.methodType;

import dev.loopsmith.runtime.platform.NewerJava;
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
 * as it would a hand-written copy. A shrinker must keep the names of the two methods for {@code
 * long}s.
 */
@NewerJava // Animal Sniffer knows no signature of invokeExact.
final class ComposedAccess implements Fields.Access {
  private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();
  private static final MethodType MOVE =
      methodType(void.class, Object.class, double[].class, Object[].class);

  private final MethodHandle reader;
  private final MethodHandle writer;

  private ComposedAccess(Fields fields) throws ReflectiveOperationException {
    List<MethodHandle> reads = new ArrayList<>();
    List<MethodHandle> writes = new ArrayList<>();
    for (int slot = 0; slot < fields.ofNumbers.length; slot += fields.primitives[slot].width()) {
      add(fields.ofNumbers[slot], slot, reads, writes);
    }
    for (int slot = 0; slot < fields.ofReferences.length; slot++) {
      add(fields.ofReferences[slot], slot, reads, writes);
    }
    reader = inTurn(reads);
    writer = inTurn(writes);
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

    MethodHandle get =
        cast(field, LOOKUP.unreflectGetter(field), methodType(carrier, Object.class));
    put = MethodHandles.filterArguments(MethodHandles.insertArguments(put, 1, slot), 1, get);
    reads.add(MethodHandles.permuteArguments(put, MOVE, arrayPlace, 0));
    if (!Fields.isFinal(field)) {
      MethodType setting = methodType(void.class, Object.class, carrier);
      MethodHandle set = cast(field, LOOKUP.unreflectSetter(field), setting);
      set = MethodHandles.filterArguments(set, 1, MethodHandles.insertArguments(take, 1, slot));
      writes.add(MethodHandles.permuteArguments(set, MOVE, 0, arrayPlace));
    }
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

  static void putLong(double[] numbers, int slot, long value) {
    numbers[slot] = Slots.upperHalf(value);
    numbers[slot + 1] = Slots.lowerHalf(value);
  }

  static long takeLong(double[] numbers, int slot) {
    return Slots.join(numbers[slot], numbers[slot + 1]);
  }

  /** Joins them by halves, since the JIT inlines only so deep. */
  private static MethodHandle inTurn(List<MethodHandle> moves) {
    if (moves.isEmpty()) {
      MethodHandle nothing = MethodHandles.constant(int.class, 0).asType(methodType(void.class));
      return MethodHandles.dropArguments(nothing, 0, MOVE.parameterList());
    }
    int half = moves.size() / 2;
    return half == 0
        ? moves.get(0)
        : MethodHandles.foldArguments(
            inTurn(moves.subList(half, moves.size())), inTurn(moves.subList(0, half)));
  }

  @Override
  public void read(Object object, double[] numbers, @Nullable Object[] references)
      throws Throwable {
    reader.invokeExact(object, numbers, references);
  }

  @Override
  public void write(Object object, double[] numbers, @Nullable Object[] references)
      throws Throwable {
    writer.invokeExact(object, numbers, references);
  }
}
