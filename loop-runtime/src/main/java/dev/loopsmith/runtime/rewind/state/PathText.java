package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.UnaryOperator;

/** A path as it is spelt. It stays short however long the way is. */
public final class PathText {
  /** A longer path is replaced by its hash, or a chain's text would be quadratic. */
  private static final int LONGEST = 160;

  private static final int FEWEST_COUNTED_REPEATS = 4;

  public final String text;

  /** The path before the steps at its end that are all alike. */
  private final String stem;

  private final String lastStep;
  private final int repeats;

  public PathText(String text) {
    this(text, "", "", 0);
  }

  private PathText(String text, String stem, String lastStep, int repeats) {
    this.text = text;
    this.stem = stem;
    this.lastStep = lastStep;
    this.repeats = repeats;
  }

  /** Returns the path of an object that is one step further. */
  public PathText then(String step) {
    boolean isRepeat = repeats > 0 && lastStep.equals(step);
    String nextStem = isRepeat ? stem : text;
    int count = isRepeat ? repeats + 1 : 1;
    String next =
        count < FEWEST_COUNTED_REPEATS ? join(text, step) : join(nextStem, step) + "*" + count;
    return next.length() > LONGEST
        ? new PathText("@" + Spelling.ofHash(Spelling.hashOf(next)))
        : new PathText(next, nextStem, step, count);
  }

  public static String join(String path, String step) {
    boolean isOfGame = path.isEmpty() || path.equals(Paths.GAME);
    return isOfGame && step.startsWith(".") ? step.substring(1) : path + step;
  }

  /** Returns what a field adds to a path, given all those of its object. */
  public static String stepOf(Field field, List<Field> all, UnaryOperator<String> spelling) {
    Class<?> owner = field.getDeclaringClass();
    if (Types.isLambda(owner)) {
      // Each compiler has its own names for what a lambda captures.
      return ".held[" + all.indexOf(field) + "]";
    }
    StringBuilder step = new StringBuilder(".");
    all.stream()
        .filter(other -> other.getName().equals(field.getName()))
        .map(Field::getDeclaringClass)
        .filter(hider -> hider != owner && owner.isAssignableFrom(hider))
        .distinct()
        .forEach(hider -> step.append("super."));
    return step + spelling.apply(field.getName());
  }
}
