package dev.loopsmith.internal;

import dev.loopsmith.LoopRandom;
import java.io.Serializable;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that a {@link LoopRandom} remembers, so that the runtime can put it back. */
public final class RandomState implements Serializable {
  private static final long serialVersionUID = 1;

  // The constants that java.util.Random specifies.
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long INCREMENT = 0xB;
  private static final int BITS = 48;

  private static @Nullable Function<LoopRandom, RandomState> finder;

  private long seed;

  /** Gaussians are made in pairs. This is the second, or NaN. */
  private double spareGaussian = Double.NaN;

  /** Lets {@link LoopRandom} lend out its state with no public method for that. */
  public static void findWith(Function<LoopRandom, RandomState> newFinder) {
    finder = newFinder;
  }

  public static RandomState of(LoopRandom random) {
    return Objects.requireNonNull(finder).apply(random);
  }

  public void setSeed(long newSeed) {
    seed = newSeed ^ MULTIPLIER;
    spareGaussian = Double.NaN;
  }

  public int next(int bits) {
    seed = (seed * MULTIPLIER + INCREMENT) & ((1L << BITS) - 1);
    return (int) (seed >>> (BITS - bits));
  }

  /** Keeps a Gaussian, or NaN for none, and returns the one that was kept before. */
  public double swapGaussian(double spare) {
    double kept = spareGaussian;
    spareGaussian = spare;
    return kept;
  }

  public long bits() {
    return seed;
  }

  public double spareGaussian() {
    return spareGaussian;
  }

  public void restore(long bits, double spare) {
    seed = bits;
    spareGaussian = spare;
  }
}
