package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Types;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The JDK's generators of random numbers. */
public final class Generators {
  /** It takes the slot that a JVM has for the seed, so that checksums agree. */
  private static final Contents IN_A_BROWSER =
      Contents.of(Random.class, (random, slots) -> slots.keep(null));

  private Generators() {}

  /** Returns why it cannot be saved, with the fix, if it is such a generator. */
  public static @Nullable String refusalOf(Object object) {
    return isUnreadable(object)
        ? "Its state cannot be read, and unless it is seeded it breaks replays too. Use loop.random(), or new LoopRandom(seed)"
        : null;
  }

  /** Returns what {@code Random} itself holds, in an object of this class. */
  static Contents contentsOf(Class<?> type) {
    return Facilities.either(() -> new RandomContents(hasOwnGenerator(type)), () -> IN_A_BROWSER);
  }

  private static boolean isUnreadable(Object object) {
    Class<?> type = object.getClass();
    if (!(object instanceof Random)) {
      return type.getName()
          .matches("java\\.util\\.SplittableRandom|jdk\\.(internal\\.)?random\\..*");
    }
    return FieldLists.platformBaseOf(type) != Random.class
        || !(hasOwnGenerator(type)
            || Facilities.either(() -> RandomContents.canWrite(), () -> false));
  }

  /** Returns whether a subclass of {@code Random} makes its numbers from fields of its own. */
  private static boolean hasOwnGenerator(Class<?> type) {
    return Types.withSupertypes(type).stream()
        .filter(each -> !Types.isOfPlatform(each))
        .anyMatch(each -> Types.declares(each, (name, modifiers) -> name.equals("next")));
  }
}
