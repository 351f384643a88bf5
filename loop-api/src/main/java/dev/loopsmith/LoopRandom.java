package dev.loopsmith;

import dev.loopsmith.internal.Logarithm;
import dev.loopsmith.internal.RandomState;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A generator that gives the numbers of the JDK's {@link Random} on every platform. A browser lacks
 * only those of {@code nextGaussian(mean, deviation)} and {@code nextExponential()}, which the JDK
 * draws from tables. {@link Loop#random()} returns a loop's own. It is for one thread at a time.
 */
@SuppressWarnings("UnsynchronizedOverridesSynchronized")
public final class LoopRandom extends Random {
  // TeaVM's Random does not draw its numbers from next(), so these methods are spelt out. The
  // others are built on them in the same way on every platform.
  private static final long serialVersionUID = 1;

  static {
    RandomState.findWith(random -> random.state);
  }

  /** The generator's state. */
  private final RandomState state = new RandomState();

  /** Makes a generator with the sequence of {@code new Random(seed)}. */
  public LoopRandom(long seed) {
    super(seed);
    state.setSeed(seed);
  }

  @Override
  public void setSeed(long seed) {
    // Random's constructor calls this before there is a state.
    if (state != null) {
      state.setSeed(seed);
    }
  }

  @Override
  protected int next(int bits) {
    return state.next(bits);
  }

  @Override
  public boolean nextBoolean() {
    return next(1) == 1;
  }

  @Override
  public int nextInt() {
    return next(Integer.SIZE);
  }

  @Override
  public int nextInt(int bound) {
    requireRange(0, bound);
    if (Integer.bitCount(bound) == 1) {
      return (int) (((long) bound * next(31)) >> 31);
    }
    while (true) {
      int drawn = next(31);
      if (isInWholeRound(drawn, bound, Integer.MAX_VALUE)) {
        return drawn % bound;
      }
    }
  }

  @Override
  public int nextInt(int origin, int bound) {
    requireRange(origin, bound);
    int span = bound - origin;
    while (true) {
      int drawn = nextInt();
      if (Integer.bitCount(span) == 1) {
        return origin + (drawn & (span - 1));
      } else if (span > 0 && isInWholeRound(drawn >>> 1, span, Integer.MAX_VALUE)) {
        return origin + (drawn >>> 1) % span;
      } else if (span < 0 && drawn >= origin && drawn < bound) {
        return drawn;
      }
    }
  }

  /** Gives Java 17's numbers on Java 8 too, whose own stream differs for some ranges. */
  @Override
  public IntStream ints(int origin, int bound) {
    requireRange(origin, bound);
    return IntStream.generate(() -> nextInt(origin, bound));
  }

  @Override
  public IntStream ints(long count, int origin, int bound) {
    if (count < 0) {
      throw new IllegalArgumentException("count is " + count + ", but must be 0 or more");
    }
    return ints(origin, bound).limit(count);
  }

  @Override
  public long nextLong() {
    return ((long) nextInt() << Integer.SIZE) + nextInt();
  }

  @Override
  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    requireRange(origin, bound);
    long span = bound - origin;
    while (true) {
      long drawn = nextLong();
      if (Long.bitCount(span) == 1) {
        return origin + (drawn & (span - 1));
      } else if (span > 0 && isInWholeRound(drawn >>> 1, span, Long.MAX_VALUE)) {
        return origin + (drawn >>> 1) % span;
      } else if (span < 0 && drawn >= origin && drawn < bound) {
        return drawn;
      }
    }
  }

  /** The last, partial round of remainders would favour the low ones. */
  private static boolean isInWholeRound(long drawn, long span, long most) {
    return drawn - drawn % span <= most - (span - 1);
  }

  private static void requireRange(long origin, long bound) {
    if (bound <= origin) {
      throw new IllegalArgumentException("bound is " + bound + ", but must be above " + origin);
    }
  }

  @Override
  public float nextFloat() {
    return (float) next(24) * 0x1p-24f;
  }

  @Override
  public float nextFloat(float bound) {
    return nextFloat(0, bound);
  }

  @Override
  public float nextFloat(float origin, float bound) {
    if (!Float.isFinite(origin) || !Float.isFinite(bound) || bound <= origin) {
      throw new IllegalArgumentException(
          "The range is " + origin + " to " + bound + ", but must be finite and not empty");
    }
    // A span that is too wide for a float is drawn at half its size.
    float scale = Float.isInfinite(rounded(bound - origin)) ? 2 : 1;
    float span = rounded(bound / scale - origin / scale);
    float drawn = scale * rounded(rounded(nextFloat() * span) + origin / scale);
    return drawn < bound ? drawn : Math.nextDown(bound);
  }

  /** TeaVM works out floats as doubles, and rounds one only when it is asked for the bits. */
  private static float rounded(float value) {
    return Float.intBitsToFloat(Float.floatToRawIntBits(value));
  }

  @Override
  public double nextDouble() {
    return ((double) next(26) * 0x1p27 + next(27)) * 0x1p-53;
  }

  @Override
  public double nextGaussian() {
    double spare = state.swapGaussian(Double.NaN);
    if (!Double.isNaN(spare)) {
      return spare;
    }
    while (true) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double squared = x * x + y * y;
      if (squared > 0 && squared < 1) {
        double scale = StrictMath.sqrt(-2 * Logarithm.of(squared) / squared);
        state.swapGaussian(y * scale);
        return x * scale;
      }
    }
  }

  @Override
  public void nextBytes(byte[] bytes) {
    int drawn = 0;
    for (int i = 0; i < bytes.length; i++) {
      drawn = i % Integer.BYTES == 0 ? nextInt() : drawn >> Byte.SIZE;
      bytes[i] = (byte) drawn;
    }
  }
}
