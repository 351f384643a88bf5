package dev.loopsmith.runtime.generated;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.rewind.format.GameTypes;
import dev.loopsmith.runtime.rewind.format.Header;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checksums have the values that docs/recording-format.md gives, and make no garbage. */
class SchemaTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @SuppressWarnings("ArrayRecordComponent") // That is the case under test.
  private record Cell(
      boolean z,
      byte b,
      short s,
      char c,
      int i,
      long l,
      float f,
      double d,
      Integer box,
      int[][] grid) {}

  private final GameTypes types =
      new GameTypes(new Header("Loop", Timing.FIXED, new double[] {60}, 0, 0));
  private final Schema schema = new Schema(types);

  static List<Object> arrays() {
    return List.of(
        new boolean[] {true, false},
        new byte[] {-128, 127},
        new short[] {-32768, 300},
        new char[] {'a', Character.MAX_VALUE},
        new int[0],
        new Random(1).ints(10_000).toArray(),
        new long[] {Long.MIN_VALUE, Long.MAX_VALUE},
        new float[] {-0f, -1.5f, Float.intBitsToFloat(0xFFC00001)},
        new double[] {-0.0, 1e300, Double.longBitsToDouble(0xFFF8000000000001L)});
  }

  @ParameterizedTest
  @MethodSource("arrays")
  void anArrayOfPrimitives(Object array) throws Throwable {
    Class<?> element = array.getClass().getComponentType();
    schema.arrayOf(element.getName(), Object.class, length -> Array.newInstance(element, length));
    assertHashedWithNoGarbage(element + "[]", array);
  }

  @Test
  void arraysInRecordsInAList() throws Throwable {
    describeCells();
    assertHashedWithNoGarbage("Cells", Arrays.asList(cell(), null, cell()));
  }

  @Test
  @SuppressWarnings("JdkObsolete") // A list with no random access is walked another way.
  void aLinkedList() throws Throwable {
    describeCells();
    assertHashed("Cells", new LinkedList<>(List.of(cell(), cell())));
  }

  private void describeCells() {
    schema
        .recordOf("Cell", Cell.class)
        .withBoolean("z", Cell::z)
        .withByte("b", Cell::b)
        .withShort("s", Cell::s)
        .withChar("c", Cell::c)
        .withInt("i", Cell::i)
        .withLong("l", Cell::l)
        .withFloat("f", Cell::f)
        .withDouble("d", Cell::d)
        .with("box", "java.lang.Integer", Cell::box)
        .with("grid", "int[][]", Cell::grid)
        .madeBy(values -> cell());
    schema.arrayOf("int", int[].class, int[]::new);
    schema.arrayOf("int[]", int[][].class, int[][]::new);
    schema.listType("Cells", "Cell");
  }

  private static Cell cell() {
    int[][] grid = {{1000, -1000}, null, {}};
    return new Cell(
        true,
        (byte) -1,
        (short) -300,
        Character.MAX_VALUE,
        -7000,
        1L << 40,
        -2.5f,
        -0.1,
        500,
        grid);
  }

  private void assertHashed(String type, Object value) throws Throwable {
    schema.checksum("member", type, () -> value);
    for (long tick = 0; tick < 10; tick++) {
      List<Long> numbers = new ArrayList<>(List.of(tick));
      encode(value, numbers);
      numbers.add(0L);
      long state = 0;
      for (long number : numbers) {
        state = (state + number + 1) * 0x9E3779B97F4A7C15L;
        state ^= state >>> 32;
      }
      assertThat(types.hashOf(0, tick)).isEqualTo(state >>> 48);
    }
  }

  /** Takes the least of several tries, since linking and recompiling allocate now and then. */
  private void assertHashedWithNoGarbage(String type, Object value) throws Throwable {
    assertHashed(type, value);
    long least = Long.MAX_VALUE;
    for (long tick = 0; tick < 10; tick++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      types.hashOf(0, tick);
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  private static void encode(Object value, List<Long> numbers) {
    if (value instanceof Cell it) {
      numbers.add(1L);
      List.of(it.z, it.b, it.s, it.c, it.i, it.l, it.f, it.d).forEach(one -> encode(one, numbers));
      numbers.add(1L);
      encode(it.box, numbers);
      encode(it.grid, numbers);
    } else if (value instanceof List<?> list) {
      encode(list.toArray(), numbers);
    } else if (value != null && value.getClass().isArray()) {
      numbers.add(Array.getLength(value) + 1L);
      for (int i = 0; i < Array.getLength(value); i++) {
        encode(Array.get(value, i), numbers);
      }
    } else {
      numbers.add(value == null ? 0 : numberOf(value));
    }
  }

  private static long numberOf(Object primitive) {
    if (primitive instanceof Boolean flag) {
      return flag ? 1 : 0;
    } else if (primitive instanceof Character letter) {
      return letter;
    } else if (primitive instanceof Float real) {
      return Integer.toUnsignedLong(Float.floatToIntBits(real));
    } else if (primitive instanceof Double real) {
      return Double.doubleToLongBits(real);
    }
    long whole = ((Number) primitive).longValue();
    return (whole << 1) ^ (whole >> 63);
  }
}
