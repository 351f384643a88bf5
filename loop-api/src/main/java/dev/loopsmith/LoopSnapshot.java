package dev.loopsmith;

/**
 * A game's state at one moment, to read or for {@link LoopHistory#restore}. It refers to the game's
 * own objects, so it cannot be restored from a file or in another loop. Only Loopsmith implements
 * it.
 */
public interface LoopSnapshot {
  /** Returns the tick that runs next from here. */
  long tick();

  /**
   * Writes the state as lines of {@code path = value}, for {@code diff} to name the fields in which
   * two states differ. The text shows what {@link LoopRollback#checksum} counts, and is the same
   * for the same state on any JVM. Any thread may call this, while the game goes on.
   *
   * <p>The text is printable ASCII, and each line ends with {@code \n}. An object is written once,
   * and other references to it read {@code &path}. A long string is cut short and a long array is
   * given by ranges, each with a hash. The form is for people, and may change in any release.
   *
   * @throws java.io.UncheckedIOException if {@code out} fails
   * @throws IllegalStateException if a tick asked for this snapshot and has yet to end, or the
   *     state could not be saved
   */
  void writeTo(Appendable out);

  /** Counts what it holds, and lists what it left out. */
  @Override
  String toString();
}
