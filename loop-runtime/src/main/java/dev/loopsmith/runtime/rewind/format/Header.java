package dev.loopsmith.runtime.rewind.format;

import dev.loopsmith.Timing;
import dev.loopsmith.internal.Rates;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A recording's first block: the loop that it is of, how that began, and the types in it. */
public final class Header {
  static final int LONGEST_NAME = 1000;
  static final int NO_HASH = 0;

  /**
   * Names the way in which this release hashes a whole state. A release that gives any state
   * another checksum must take the next number, or it would call earlier recordings wrong.
   */
  static final int STATE_HASH = 1;

  final String loopName;
  final Timing timing;

  /** The main rate first. */
  private final double[] rates;

  private final long firstTick;
  private final long seed;
  final Map<String, Shape> shapes = new LinkedHashMap<>();
  final List<String> inputTypes = new ArrayList<>();
  final List<String> members = new ArrayList<>();
  final List<String> memberTypes = new ArrayList<>();

  /** How many of the input types, at their end, are the runtime's own. */
  int runtimeTypes;

  int stateHash = NO_HASH;
  private final List<String> marks = new ArrayList<>();

  /** Facts about the run that no replay depends on. */
  final List<String> notes = new ArrayList<>();

  public Header(String loopName, Timing timing, double[] rates, long firstTick, long seed) {
    this.loopName = loopName;
    this.timing = timing;
    this.rates = rates.clone();
    this.firstTick = firstTick;
    this.seed = seed;
  }

  public double[] rates() {
    return rates.clone();
  }

  public List<String> inputTypes() {
    return inputTypes;
  }

  List<String> gameInputTypes() {
    return inputTypes.subList(0, inputTypes.size() - runtimeTypes);
  }

  /**
   * Says what the game's state is.
   *
   * @param isHashed whether a recording has its checksums
   * @param builderMarks the builder's calls that bear on those
   */
  public void describeState(boolean isHashed, List<String> builderMarks) {
    stateHash = isHashed ? STATE_HASH : NO_HASH;
    marks.addAll(builderMarks);
  }

  public boolean hasStates() {
    return stateHash != NO_HASH;
  }

  /** Returns whether this release can work out the recorded checksums of the whole state. */
  public boolean hasKnownHash() {
    return stateHash == STATE_HASH;
  }

  public List<String> marks() {
    return marks;
  }

  public long firstTick() {
    return firstTick;
  }

  public long seed() {
    return seed;
  }

  /** Returns whether the length of a tick is measured, and so has to be recorded. */
  public boolean isMeasured() {
    return timing == Timing.VARIABLE || timing == Timing.SEMI_FIXED;
  }

  Shape shape(String name) {
    Shape shape = shapes.get(name);
    if (shape == null) {
      throw new Damage("the type " + name + " is not described");
    }
    return shape;
  }

  /** Returns these types, and all that they are made of. */
  List<Shape> shapesOf(Collection<String> names) {
    Set<String> seen = new LinkedHashSet<>(names);
    List<String> queue = new ArrayList<>(seen);
    for (int i = 0; i < queue.size(); i++) {
      for (String part : shape(queue.get(i)).parts) {
        if (seen.add(part)) {
          queue.add(part);
        }
      }
    }
    return queue.stream().map(this::shape).collect(Collectors.toList());
  }

  List<Double> ownRates() {
    return Arrays.stream(rates).skip(1).sorted().boxed().collect(Collectors.toList());
  }

  String describeTiming() {
    return timing + " timing" + (rates.length > 1 ? " and the other rates " + ownRates() : "");
  }

  private List<Shape> usedShapes() {
    List<String> roots = new ArrayList<>(inputTypes);
    roots.addAll(memberTypes);
    return shapesOf(roots);
  }

  /** Throws {@link IllegalStateException} if the game's description is beyond the format. */
  byte[] toBytes() {
    try {
      byte[] bytes = encode();
      read(new Cursor(bytes), Blocks.VERSION);
      return bytes;
    } catch (Damage damage) {
      throw new IllegalStateException(
          "The game cannot be recorded: "
              + damage.getMessage()
              + ". Use fewer types, or shorter names",
          damage);
    }
  }

  private byte[] encode() {
    Bytes out = new Bytes();
    out.text(loopName);
    out.text(timing.name());
    out.number(rates.length);
    Arrays.stream(rates).forEach(out::real);
    out.number(firstTick);
    out.bits(seed, Long.BYTES);
    writeNames(inputTypes, out);
    writeNames(members, out);
    writeNames(memberTypes, out);
    List<Shape> used = usedShapes();
    out.number(used.size());
    used.forEach(shape -> shape.writeTo(out));
    out.number(runtimeTypes);
    out.number(stateHash);
    if (hasStates()) {
      writeNames(marks, out);
    }
    writeNames(notes, out);
    return out.toArray();
  }

  static Header read(Cursor in, int version) {
    String loopName = in.name();
    Timing timing = constant(Timing.values(), in);
    double[] rates = new double[in.count()];
    for (int rate = 0; rate < rates.length; rate++) {
      rates[rate] = in.rate();
    }
    Header header = new Header(loopName, timing, rates, in.number(), in.bits(Long.BYTES));
    Damage.unless(
        rates.length > 0
            && header.firstTick >= 0
            && header.firstTick <= Rates.lastFirstTick(rates[0]),
        "its start is out of range");
    header.inputTypes.addAll(readNames(in));
    header.members.addAll(readNames(in));
    header.memberTypes.addAll(readNames(in));
    Damage.unless(header.members.size() == header.memberTypes.size(), "a checksum has no type");
    for (int left = in.count(); left > 0; left--) {
      Shape shape = Shape.read(in);
      header.shapes.put(shape.name, shape);
    }
    if (version >= 3) {
      header.runtimeTypes = in.numberUpTo(header.inputTypes.size());
      header.stateHash = in.numberUpTo(Integer.MAX_VALUE);
      if (header.hasStates()) {
        header.marks.addAll(readNames(in));
      }
      header.notes.addAll(readNames(in));
    }
    Damage.unless(
        header.usedShapes().size() == header.shapes.size() && !in.hasMore(),
        "there is more in it than the format has");
    return header;
  }

  static void writeNames(List<String> names, Bytes out) {
    out.number(names.size());
    names.forEach(out::text);
  }

  static List<String> readNames(Cursor in) {
    List<String> names = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      names.add(in.name());
    }
    return names;
  }

  static <E extends Enum<E>> E constant(E[] constants, Cursor in) {
    String name = in.name();
    return Arrays.stream(constants)
        .filter(constant -> constant.name().equals(name))
        .findAny()
        .orElseThrow(() -> new Damage(name + " is unknown"));
  }

  /** Gives it a line at a time, since it may be long. */
  public void print(Consumer<String> lines) {
    lines.accept(
        "Loop: " + loopName + ", at " + rates[0] + " ticks a second, with " + describeTiming());
    lines.accept("First tick: " + firstTick);
    lines.accept("Seed: " + seed);
    notes.forEach(note -> lines.accept("Note: " + note));
    if (hasStates()) {
      lines.accept("Checksum: the whole state, by hash " + stateHash);
      marks.forEach(mark -> lines.accept("Mark: " + mark));
    }
    for (int i = 0; i < members.size(); i++) {
      lines.accept("Checksum: " + memberTypes.get(i) + " " + members.get(i));
    }
    inputTypes.forEach(type -> lines.accept("Input type: " + type));
    shapes.values().stream()
        .filter(
            shape ->
                shape.kind == Shape.Kind.ENUM
                    || shape.kind == Shape.Kind.RECORD
                    || shape.kind == Shape.Kind.SEALED)
        .forEach(shape -> lines.accept("Shape: " + shape));
  }
}
