package dev.loopsmith.runtime.rewind.state;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The JDK's generators of random numbers. */
final class Generators {
  private Generators() {}

  /** Returns why it cannot be saved, with the fix, if it is such a generator. */
  static @Nullable String refusalOf(Object object) {
    return isPlainGenerator(object)
        ? "Its state cannot be read, and unless it is seeded it breaks replays too. Use loop.random(), or new LoopRandom(seed)"
        : null;
  }

  private static boolean isPlainGenerator(Object object) {
    return object instanceof Random
        ? !hasOwnGenerator(object.getClass())
        : object
            .getClass()
            .getName()
            .matches("java\\.util\\.SplittableRandom|jdk\\.(internal\\.)?random\\..*");
  }

  /** Returns whether a subclass of {@code Random} makes its numbers from fields of its own. */
  private static boolean hasOwnGenerator(Class<?> type) {
    return Types.withSupertypes(type).stream()
        .filter(each -> !Types.isOfPlatform(each))
        .anyMatch(each -> Types.declares(each, (name, modifiers) -> name.equals("next")));
  }
}
