package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.FieldInfo;
import dev.loopsmith.runtime.rewind.bytecode.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A static field that ticks can assign, or whose object they can change. */
public final class StaticChange {
  /** As in {@code Boss.isDead}. */
  public final String field;

  /** The name of its class, as {@link Class#getName} has it. */
  public final String owner;

  /** An expression for its class, in the language of the game's own. */
  public final String literal;

  /** Whether it is an enum's constant, which a state may have anyway. */
  public final boolean isOfConstants;

  /** Whether a builder in the game's package may not be allowed to name that class. */
  public final boolean isHidden;

  public final boolean assigns;

  /** The first line that does so, and then the lines that lead there. */
  public final List<Line> way;

  public final List<Line> otherLines = new ArrayList<>();

  StaticChange(FieldInfo changed, ClassInfo game, boolean assigns, List<Line> way) {
    isOfConstants = changed.isOfConstants();
    ClassInfo holder = changed.holder();
    field = holder.shortName() + (changed.isSynthetic() ? "" : "." + changed.name);
    owner = holder.javaName();
    String name = holder.canonicalName();
    // Kotlin has no name for the class of a file's own properties.
    boolean isNamed = name != null && !(game.isKotlin() && name.endsWith("Kt"));
    literal =
        isNamed
            ? name + (game.isKotlin() ? "::class.java" : ".class")
            : "Class.forName(\"" + (game.isKotlin() ? owner.replace("$", "\\$") : owner) + "\")";
    isHidden = isNamed && !holder.isVisibleBeside(game);
    this.assigns = assigns;
    this.way = way;
  }

  void addLine(Line line) {
    if (Stream.concat(Stream.of(way.get(0)), otherLines.stream())
        .noneMatch(other -> other.toString().equals(line.toString()))) {
      otherLines.add(line);
    }
  }
}
