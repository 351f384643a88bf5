package dev.loopsmith.internal;

/**
 * {@link StrictMath#log} in plain arithmetic, since TeaVM leaves that method to the browser, whose
 * last bit differs. {@code StrictMath} is specified as fdlibm's algorithm, which fixes the
 * constants here and the order of every operation.
 */
public final class Logarithm {
  // The logarithm of 2, in two parts so that a whole multiple of the first is exact.
  private static final double LN2_HEAD = 0x1.62e42feep-1;
  private static final double LN2_TAIL = 0x1.a39ef35793c76p-33;

  // A fit to the series 2/3, 2/5, 2/7 and so on, named by the power that each multiplies.
  private static final double C2 = 0x1.5555555555593p-1;
  private static final double C4 = 0x1.999999997fa04p-2;
  private static final double C6 = 0x1.2492494229359p-2;
  private static final double C8 = 0x1.c71c51d8e78afp-3;
  private static final double C10 = 0x1.7466496cb03dep-3;
  private static final double C12 = 0x1.39a09d078c69fp-3;
  private static final double C14 = 0x1.2f112df3e5244p-3;

  private static final double ABOUT_ROOT_2 = 0x1.6a09cp0;

  private Logarithm() {}

  /** Takes a positive, finite number that is not subnormal. */
  public static double of(double value) {
    long bits = Double.doubleToRawLongBits(value);
    double mantissa = Double.longBitsToDouble((bits & ((1L << 52) - 1)) | (1023L << 52));
    boolean halved = mantissa >= ABOUT_ROOT_2;
    int twos = (int) (bits >> 52) - 1023 + (halved ? 1 : 0);
    double excess = (halved ? mantissa / 2 : mantissa) - 1;
    return twos * LN2_HEAD - (shortfall(mantissa, excess, twos * LN2_TAIL) - excess);
  }

  /** Returns how far the logarithm of {@code 1 + excess} is below {@code excess}, less a tail. */
  private static double shortfall(double mantissa, double excess, double tail) {
    if (excess >= -0x1p-20 && excess < 0x1p-20) {
      return excess * excess * (0.5 - 1.0 / 3 * excess) - tail;
    }
    double ratio = excess / (2 + excess);
    double square = ratio * ratio;
    double fourth = square * square;
    double series =
        square * (C2 + fourth * (C6 + fourth * (C10 + fourth * C14)))
            + fourth * (C4 + fourth * (C8 + fourth * C12));
    // Where the excess is largest, its square is taken out to keep the last bit.
    if (mantissa >= 0x1.6147ap0 && mantissa < 0x1.6b852p0) {
      double halfSquare = 0.5 * excess * excess;
      return halfSquare - (ratio * (halfSquare + series) + tail);
    }
    return ratio * (excess - series) - tail;
  }
}
