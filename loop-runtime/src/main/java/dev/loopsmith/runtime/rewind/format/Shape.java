package dev.loopsmith.runtime.rewind.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a value of one type is made of. Other types are known by their names. */
final class Shape {
  /** The file has their names, so their order is free. */
  enum Kind {
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING,
    BOX,
    ENUM,
    RECORD,
    SEALED,
    ARRAY,
    LIST
  }

  final String name;
  final Kind kind;

  /** An enum's constants, or a record's components. */
  final List<String> labels = new ArrayList<>();

  /** The types of a record's components, a sealed type's subtypes, or the one type inside. */
  final List<String> parts = new ArrayList<>();

  /** A file of a few bytes a value can have a name printed thousands of times. */
  private final Map<String, String> printed = new HashMap<>();

  private @Nullable String simpleName;

  Shape(String name, Kind kind, String... parts) {
    this.name = name;
    this.kind = kind;
    Collections.addAll(this.parts, parts);
  }

  /** Returns whether this, the game's type, can hold every value that was recorded as the other. */
  boolean canHold(Shape recorded) {
    if (kind == Kind.ENUM || kind == Kind.SEALED) {
      return kind == recorded.kind
          && new HashSet<>(labels).containsAll(recorded.labels)
          && new HashSet<>(parts).containsAll(recorded.parts);
    }
    return kind == recorded.kind && labels.equals(recorded.labels) && parts.equals(recorded.parts);
  }

  String printable(String label) {
    return printed.computeIfAbsent(label, Printable::of);
  }

  String printableSimpleName() {
    if (simpleName == null) {
      String raw = name.contains("<") ? name.substring(0, name.indexOf('<')) : name;
      simpleName = Printable.of(raw.substring(raw.lastIndexOf('.') + 1));
    }
    return simpleName;
  }

  void writeTo(Bytes out) {
    out.text(name);
    out.text(kind.name());
    Header.writeNames(labels, out);
    Header.writeNames(parts, out);
  }

  static Shape read(Cursor in) {
    Shape shape = new Shape(in.name(), Header.constant(Kind.values(), in));
    shape.labels.addAll(Header.readNames(in));
    shape.parts.addAll(Header.readNames(in));
    boolean holdsOne =
        shape.kind == Kind.BOX || shape.kind == Kind.ARRAY || shape.kind == Kind.LIST;
    Damage.unless(
        shape.kind == Kind.RECORD
            ? shape.labels.size() == shape.parts.size()
            : (!holdsOne || shape.parts.size() == 1),
        "a type has the wrong number of parts");
    return shape;
  }

  @Override
  public String toString() {
    StringJoiner members =
        new StringJoiner(", ", kind.name().toLowerCase(Locale.ROOT) + " " + name + "(", ")");
    for (int i = 0; i < Math.max(labels.size(), parts.size()); i++) {
      members.add(
          ((i < parts.size() ? parts.get(i) : "") + " " + (i < labels.size() ? labels.get(i) : ""))
              .trim());
    }
    return members.toString();
  }
}
