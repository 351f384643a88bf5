package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Carrier.play;
import static dev.loopsmith.runtime.Carrier.seek;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopSnapshot;
import java.lang.reflect.Array;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Primitives come back bit for bit, in fields and in arrays of any length. */
class ExactBitsTest {
  /** Quiet and signalling, of either sign. */
  private static final int[] FLOAT_NANS = {
    0x7FC00000, 0x7FC00001, 0x7F800001, 0xFFC12345, 0xFF800002, 0x7FBFFFFF, 0xFFFFFFFF
  };

  private static final long[] DOUBLE_NANS = {
    0x7FF8L << 48, 0x7FF8L << 48 | 1, 0x7FF0L << 48 | 1, 0xFFF0L << 48 | 9, -1
  };

  static final class Registers {
    static float shared;

    float single;
    double wide;
    final float[] singles = new float[3];
    final double[] wides = new double[3];
    final float[] bank = new float[5000];

    void load(int step) {
      single = Float.intBitsToFloat(FLOAT_NANS[step % FLOAT_NANS.length]);
      wide = Double.longBitsToDouble(DOUBLE_NANS[step % DOUBLE_NANS.length]);
      shared = single;
      singles[1] = single;
      bank[4500] = single;
      wides[2] = wide;
    }

    List<Number> bits() {
      return List.of(
          Float.floatToRawIntBits(shared),
          Float.floatToRawIntBits(single),
          Float.floatToRawIntBits(singles[1]),
          Float.floatToRawIntBits(bank[4500]),
          Double.doubleToRawLongBits(wide),
          Double.doubleToRawLongBits(wides[2]));
    }
  }

  /** It runs for long enough that fields are read and written in each of the ways. */
  @Test
  void oneNaNIsNotAnother() {
    Carrier<Registers> game = new Carrier<>(new Registers(), each -> each.load.load(each.ticks));
    Loop loop =
        game.builder().keepHistory(Duration.ofSeconds(1)).saveStatics(Registers.class).build();
    for (int round = 0; round < 60; round++) {
      play(loop, 1);
      long tick = loop.time().tick();
      List<Number> bits = game.load.bits();
      LoopSnapshot snapshot = loop.history().snapshot();
      play(loop, 2);
      seek(loop, tick);
      assertThat(game.load.bits()).as("a seek to %d", tick).isEqualTo(bits);
      play(loop, 1);
      loop.history().restore(snapshot);
      assertThat(game.load.bits()).as("a snapshot of %d", tick).isEqualTo(bits);
    }
  }

  @Test
  void aChecksumTakesAnyNaNForAnyOther() {
    assertThat(checksumsOfNaNsFrom(0)).isEqualTo(checksumsOfNaNsFrom(3));
  }

  private static List<Long> checksumsOfNaNsFrom(int first) {
    Carrier<Registers> game =
        new Carrier<>(new Registers(), each -> each.load.load(each.ticks + first));
    Loop loop = game.builder().rollback(0).build();
    loop.rollback().confirm(100);
    List<Long> checksums = new ArrayList<>();
    for (int tick = 0; tick < 80; tick++) {
      play(loop, 1);
      checksums.add(loop.rollback().checksum(tick));
    }
    return checksums;
  }

  /** Changes a run of elements, or one of every few, to numbers that depend on the seed alone. */
  private static void scribble(Object array, long seed) {
    Random random = new Random(seed);
    int length = Array.getLength(array);
    int from = random.nextInt(4) == 0 ? 0 : random.nextInt(length);
    int to = Math.min(length, from + (1 << random.nextInt(15)));
    int stride = random.nextBoolean() ? 1 : 1 + random.nextInt(70);
    for (int index = from; index < to; index += stride) {
      if (array instanceof boolean[] flags) {
        flags[index] = random.nextBoolean();
      } else if (array instanceof char[] letters) {
        letters[index] = (char) random.nextInt();
      } else {
        Array.setByte(array, index, (byte) random.nextInt());
      }
    }
  }

  private static int hashOf(Object array) {
    return Arrays.deepHashCode(new Object[] {array});
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        boolean.class, byte.class, short.class, char.class,
        int.class, long.class, float.class, double.class
      })
  void anyPatternOfChangesInAnArrayGoesBack(Class<?> type) {
    Random random = new Random(1);
    Object array = Array.newInstance(type, 9001);
    Carrier<Object> game = new Carrier<>(array, each -> scribble(array, random.nextLong()));
    Loop loop = game.builder().keepHistory(Duration.ofMillis(200)).build();
    loop.advance(0);
    Map<Long, Integer> byTick = new HashMap<>(Map.of(0L, hashOf(array)));
    LoopSnapshot first = loop.history().snapshot();
    int atFirst = hashOf(array);
    for (int round = 0; round < 200; round++) {
      if (random.nextInt(4) == 0) {
        seek(loop, loop.time().tick() + random.nextInt(-7, 5));
        assertThat(hashOf(array)).as("round %d", round).isEqualTo(byTick.get(loop.time().tick()));
      } else {
        play(loop, 1);
        byTick.put(loop.time().tick(), hashOf(array));
      }
    }
    loop.history().snapshot();
    loop.history().restore(first);
    assertThat(hashOf(array)).isEqualTo(atFirst);
  }

  @Test
  void aLongArraysChecksumFollowsItThroughRollbacks() {
    Loop onTime = scribbling(0);
    Loop late = scribbling(4);
    onTime.rollback().confirm(100);
    play(onTime, 40);
    play(late, 4);
    for (long tick = 0; tick < 36; tick++) {
      late.rollback().submit(1, tick, "late");
      late.rollback().confirm(tick);
      play(late, 1);
      assertThat(late.rollback().checksum(tick)).isEqualTo(onTime.rollback().checksum(tick));
    }
  }

  private static Loop scribbling(int window) {
    Carrier<byte[]> game =
        new Carrier<>(new byte[20_003], each -> scribble(each.load, 7919L * each.ticks));
    return game.builder().rollback(window).build();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 4095, 4096, 20_002})
  void eachByteOfALongArrayCountsInItsChecksum(int index) {
    assertThat(checksumWith(index, 1)).isNotEqualTo(checksumWith(index, 0));
  }

  private static long checksumWith(int index, int value) {
    Carrier<byte[]> game =
        new Carrier<>(new byte[20_003], each -> each.load[index] = (byte) (value * each.ticks / 3));
    Loop loop = game.builder().rollback(0).build();
    loop.rollback().confirm(2);
    play(loop, 3);
    return loop.rollback().checksum(2);
  }
}
