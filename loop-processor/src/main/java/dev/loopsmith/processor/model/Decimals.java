package dev.loopsmith.processor.model;

import java.math.BigDecimal;
import java.math.MathContext;

/** Spells a number the same way in messages and in code, under every JDK and locale. */
public final class Decimals {
  private Decimals() {}

  /**
   * Returns the shortest decimal that reads back as this number. {@code Double.toString} changed
   * its digits in JDK 19.
   */
  public static String shortest(double number) {
    if (!Double.isFinite(number)
        || (number != 0 && (Math.abs(number) > 1e15 || Math.abs(number) < 1e-15))) {
      return Double.toString(number);
    }
    for (int digits = 1; ; digits++) {
      String text = new BigDecimal(number).round(new MathContext(digits)).toPlainString();
      if (Double.parseDouble(text) == number) {
        return text;
      }
    }
  }
}
