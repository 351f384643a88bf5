package dev.loopsmith.runtime.rewind.types;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Spells a number so that it reads back exactly, and alike on any JVM. The digits of {@code
 * Double.toString} changed with Java 19.
 */
public final class Decimals {
  private Decimals() {}

  public static String ofDouble(double value) {
    return of(value, false);
  }

  public static String ofFloat(float value) {
    return of(value, true);
  }

  private static String of(double value, boolean isFloat) {
    double size = Math.abs(value);
    if (value == 0 || Double.isNaN(value) || Double.isInfinite(value)) {
      return String.valueOf(value);
    } else if (size < 1e7 && value == (int) value) {
      return (int) value + ".0";
    }
    BigDecimal rounded = round(size, isFloat);
    String sign = value < 0 ? "-" : "";
    if (size >= 1e-3 && size < 1e7) {
      return sign + rounded.toPlainString();
    }
    String digits = rounded.unscaledValue().toString();
    String fraction = digits.length() == 1 ? "0" : digits.substring(1);
    return sign + digits.charAt(0) + "." + fraction + "E" + (digits.length() - 1 - rounded.scale());
  }

  /** It starts with as many digits as the type always keeps. Any fewer then end in zeros. */
  private static BigDecimal round(double size, boolean isFloat) {
    BigDecimal exact = new BigDecimal(size);
    for (int digits = isFloat ? 6 : 15; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      String text = rounded.toString();
      if (digits == 17 || size == (isFloat ? Float.parseFloat(text) : Double.parseDouble(text))) {
        return rounded.stripTrailingZeros();
      }
    }
  }
}
