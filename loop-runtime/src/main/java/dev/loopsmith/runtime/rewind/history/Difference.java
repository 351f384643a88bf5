package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.LoopDifference;
import dev.loopsmith.runtime.rewind.causes.Wording;
import dev.loopsmith.runtime.rewind.flow.Stage;
import dev.loopsmith.runtime.rewind.flow.Suspect;
import dev.loopsmith.runtime.rewind.state.Refusal;
import java.util.ArrayList;
import java.util.List;

/** What verifying found in one field. */
final class Difference implements LoopDifference {
  private static final String UNKNOWN_IN_TICK =
      "The tick reads something that is not state: usually the wall clock, Math.random(), a static or @Unsaved field, or the order of a HashSet or HashMap. Use LoopTime, loop.random(), the builder's saveStatics(), or a LinkedHashSet; or if no tick depends on this field, mark it @Unsaved";
  private static final String UNKNOWN_OUTSIDE =
      "Usually @Render, @BeforeFrame, a task or a listener on another thread did that, and a replay would do it at other times. ";

  private final long tick;
  private final String path;
  private final String expected;
  private final String actual;
  private final boolean isOutsideTick;
  private final String location;

  /** What was seen. */
  final String symptom;

  /** The cause and the fix, which the differences of one tick often share. It may be empty. */
  final String advice;

  private Difference(
      long tick,
      String path,
      String expected,
      String actual,
      boolean isOutsideTick,
      String location,
      String symptom,
      String advice) {
    this.tick = tick;
    this.path = path;
    this.expected = expected;
    this.actual = actual;
    this.isOutsideTick = isOutsideTick;
    this.location = location;
    this.symptom = symptom;
    this.advice = advice;
  }

  static Difference inTick(
      long tick,
      String path,
      String expected,
      String actual,
      List<Suspect> likely,
      List<Suspect> ofChance) {
    List<Suspect> possible = new ArrayList<>(ofChance);
    possible.removeIf(suspect -> suspect.stage != Stage.TICK);
    return new Difference(
        tick,
        path,
        expected,
        actual,
        false,
        locationOf(likely),
        path
            + " was "
            + expected
            + " after tick "
            + tick
            + ", and "
            + actual
            + " when that tick was run again",
        !likely.isEmpty()
            ? Wording.ofLikely(likely)
            : possible.isEmpty() ? UNKNOWN_IN_TICK : Wording.ofPossible(possible));
  }

  static Difference outsideTick(
      long tick, String path, String expected, String actual, List<Suspect> likely) {
    return new Difference(
        tick,
        path,
        expected,
        actual,
        true,
        locationOf(likely),
        path
            + " changed from "
            + expected
            + " to "
            + actual
            + " outside a tick, before tick "
            + tick,
        likely.isEmpty()
            ? UNKNOWN_OUTSIDE + Wording.fixOf(Suspect.Kind.OUTSIDE)
            : Wording.ofLikely(likely));
  }

  private static String locationOf(List<Suspect> likely) {
    return likely.isEmpty() ? "" : likely.get(0).line.location();
  }

  static Difference of(long tick, Refusal refusal) {
    return new Difference(
        tick,
        refusal.path(),
        "something that can be saved",
        "a " + refusal.type(),
        false,
        refusal.location(),
        refusal.toString(),
        "");
  }

  static Difference ofShared(long tick, Refusal shared) {
    return new Difference(
        tick,
        shared.path(),
        "something that only ticks change",
        "a " + shared.type(),
        true,
        "",
        shared.toString(),
        "");
  }

  @Override
  public String location() {
    return location;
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
    return advice.isEmpty() ? symptom : symptom + ". " + advice;
  }
}
