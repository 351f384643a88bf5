package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.LoopDifference;
import dev.loopsmith.runtime.rewind.state.Refusal;

/** What verifying found in one field. */
final class Difference implements LoopDifference {
  private final long tick;
  private final String path;
  private final String expected;
  private final String actual;
  private final boolean isOutsideTick;
  private final String text;

  private Difference(
      long tick, String path, String expected, String actual, boolean isOutsideTick, String text) {
    this.tick = tick;
    this.path = path;
    this.expected = expected;
    this.actual = actual;
    this.isOutsideTick = isOutsideTick;
    this.text = text;
  }

  static Difference inTick(long tick, String path, String expected, String actual) {
    return new Difference(
        tick,
        path,
        expected,
        actual,
        false,
        path
            + " was "
            + expected
            + " after tick "
            + tick
            + ", and "
            + actual
            + " when that tick was run again. The tick reads something that is not state: usually the wall clock, Math.random(), a static or @Unsaved field, the loop's speed or metrics, or the order of a HashSet or HashMap. Use LoopTime, loop.random(), the builder's saveStatics(), or a LinkedHashSet; or if no tick depends on this field, mark it @Unsaved");
  }

  static Difference outsideTick(long tick, String path, String expected, String actual) {
    return new Difference(
        tick,
        path,
        expected,
        actual,
        true,
        path
            + " changed from "
            + expected
            + " to "
            + actual
            + " outside a tick, before tick "
            + tick
            + ". Usually @Render, @BeforeFrame, a task or a listener on another thread did that, and a replay would do it at other times. Change it in an @Update or by an input; or if no tick depends on it, mark it @Unhashed, or @Unsaved if it need not go back");
  }

  static Difference of(long tick, Refusal refusal) {
    return new Difference(
        tick,
        refusal.path(),
        "something that can be saved",
        "a " + refusal.type(),
        false,
        refusal.toString());
  }

  static Difference ofShared(long tick, Refusal shared) {
    return new Difference(
        tick,
        shared.path(),
        "something that only ticks change",
        "a " + shared.type(),
        true,
        shared.toString());
  }

  @Override
  public long tick() {
    return tick;
  }

  @Override
  public String path() {
    return path;
  }

  @Override
  public String expected() {
    return expected;
  }

  @Override
  public String actual() {
    return actual;
  }

  @Override
  public boolean isOutsideTick() {
    return isOutsideTick;
  }

  @Override
  public String toString() {
    return text;
  }
}
