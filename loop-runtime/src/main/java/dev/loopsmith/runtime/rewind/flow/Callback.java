package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lambda, or an object of a class such as a {@code Runnable}. Every game has many of one
 * interface, some for ticks and some for drawing, so each is followed to where it is called.
 */
final class Callback extends Origin.Source {
  final ClassInfo type;

  /**
   * For a lambda, what makes it; the parameters of its one entry begin with that one's operands.
   */
  final @Nullable Op maker;

  final List<Routine> entries;

  Callback(ClassInfo type, @Nullable Op maker, List<Routine> entries) {
    this.type = type;
    this.maker = maker;
    this.entries = entries;
  }
}
