package dev.loopsmith.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.processor.model.Decimals;

/** Spells values the same way under every JDK, locale and source encoding. */
final class Literals {
  private Literals() {}

  static CodeBlock of(Object value) {
    if (value instanceof String text) {
      return CodeBlock.of("$L", quoted(text));
    } else if (value instanceof Double number) {
      return ofRate(number);
    } else if (value instanceof Long number && number > Integer.MAX_VALUE) {
      return number == Long.MAX_VALUE
          ? CodeBlock.of("$T.MAX_VALUE", Long.class)
          : CodeBlock.of("$LL", number);
    }
    return CodeBlock.of("$L", value);
  }

  /** Not JavaPoet's {@code $S}, which breaks the line at a Unicode line separator. */
  private static String quoted(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ') {
        literal.append('\\').append(Integer.toOctalString(0x200 | c), 1, 4);
      } else {
        literal.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return toAscii(literal.append('"').toString());
  }

  private static CodeBlock ofRate(double rate) {
    if (rate == LoopConfig.UNCAPPED || rate == LoopConfig.MATCH_UPDATES) {
      return CodeBlock.of(
          "$T.$L", LoopConfig.class, rate == LoopConfig.UNCAPPED ? "UNCAPPED" : "MATCH_UPDATES");
    }
    return CodeBlock.of("$L", Decimals.shortest(rate));
  }

  /** Escapes what is not ASCII, which the compiler's encoding might not be able to hold. */
  static String toAscii(String source) {
    StringBuilder ascii = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c < 0x80) {
        ascii.append(c);
      } else {
        ascii.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      }
    }
    return ascii.toString();
  }
}
