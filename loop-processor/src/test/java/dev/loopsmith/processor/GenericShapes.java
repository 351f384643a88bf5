package dev.loopsmith.processor;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Makes up games and parts that are generic in every way. Not all of it is legal Java, so whatever
 * may be wrong has a line of its own, which can be struck out.
 */
final class GenericShapes {
  private static final String FIXTURES =
      """
      import dev.loopsmith.*; import java.util.*;
      public class Main {
      interface Scene { @Render(order = -1) default void draw() {} }
      static final class Level implements Scene, Comparable<Level> { public int compareTo(Level l) { return 0; } }
      private static final class Hidden implements Scene {}
      @Deprecated static class Old implements Scene {}
      enum Key { UP }
      record Pair<A, B extends A>(A first, B second) { Pair(String a, String b) { this((A) null, (B) null); } }
      record Tag<A>(int id) {}
      record Tagged(Tag<Hidden> tag, List<? extends Key> keys) {}
      record Bag<A extends Comparable<A>>(List<A> items, A best) {}
      sealed interface Maybe<A> { record None<A>() implements Maybe<A> {} }
      """;
  private static final List<String> SCENES = List.of("Scene", "Scene", "Level", "Hidden", "Old");
  private static final List<String> VALUES =
      List.of("String", "String", "Integer", "Key", "Tagged", "int[]", "Object", "CharSequence");

  /** A class, and the one that it is an inner class of; {@code outer} is -1 if there is none. */
  private record Shape(String name, int arity, int outer) {}

  private final Random random;
  private final List<Shape> shapes = new ArrayList<>();
  private final List<String> lines = new ArrayList<>(FIXTURES.lines().toList());
  private int members;

  private GenericShapes(Random random) {
    this.random = random;
  }

  static List<String> linesOf(Random random) {
    GenericShapes source = new GenericShapes(random);
    for (int i = 0; i < 9; i++) {
      source.addClass(-1, List.of());
    }
    source.lines.add("}");
    return source.lines;
  }

  private void addClass(int outer, List<String> outerVariables) {
    int number = members++;
    List<String> variables = new ArrayList<>(outerVariables);
    List<String> parameters = new ArrayList<>();
    for (int left = random.nextInt(3); left > 0; left--) {
      String variable = "T" + number + "_" + left;
      parameters.add(variable + bound(variable, variables));
      variables.add(variable);
    }
    lines.add(
        "%s%sclass C%d%s"
            .formatted(
                // A game cannot leave a part's type open, so the first classes are mostly not
                // games.
                shapes.size() >= 4 || random.nextInt(5) == 0 ? "@LoopConfig " : "",
                outer < 0 ? "static " : "",
                number,
                parameters.isEmpty() ? "" : "<" + String.join(", ", parameters) + ">"));
    List<Shape> bases = shapes.stream().filter(shape -> shape.outer() < 0).toList();
    if (!bases.isEmpty() && random.nextInt(3) == 0) {
      lines.add("extends " + use(pick(bases), variables, 1, false));
    }
    lines.add("{ @Update(order = %d) void update%1$d() {}".formatted(number));
    for (int left = random.nextInt(1, 5); left > 0; left--) {
      addMember(variables);
    }
    shapes.add(new Shape("C" + number, parameters.size(), outer));
    if (random.nextInt(4) == 0) {
      addClass(shapes.size() - 1, variables);
    }
    lines.add("}");
  }

  private String bound(String variable, List<String> earlier) {
    return switch (random.nextInt(14)) {
      case 0, 1 -> " extends Scene";
      case 2 -> " extends Comparable<" + variable + ">";
      case 3 -> " extends Scene & Comparable<" + variable + ">";
      case 4 -> earlier.isEmpty() ? " extends CharSequence" : " extends " + pick(earlier);
      case 5 -> shapes.isEmpty() ? "" : " extends " + wildcards(pick(shapes));
      default -> "";
    };
  }

  private String wildcards(Shape shape) {
    return (shape.outer() < 0 ? "" : wildcards(shapes.get(shape.outer())) + ".")
        + shape.name()
        + List.of("", "<?>", "<?, ?>").get(shape.arity());
  }

  private void addMember(List<String> variables) {
    int number = members++;
    switch (random.nextInt(6)) {
      case 0, 1, 2 -> lines.add("@LoopPart %s part%d;".formatted(part(variables, 2), number));
      case 3 -> lines.add("@Checksum %s sum%d;".formatted(value(variables, 2), number));
      default -> {
        lines.add(
            "@OnInput(order = %d) void on%1$d(%s input) {}".formatted(number, value(variables, 1)));
        if (random.nextInt(3) == 0) {
          lines.add("void on%d(%s other) {}".formatted(number, pick(VALUES)));
        }
      }
    }
  }

  private String part(List<String> variables, int depth) {
    if (!variables.isEmpty() && random.nextInt(shapes.size() < 4 ? 2 : 4) == 0) {
      return pick(variables);
    }
    return shapes.isEmpty() || depth == 0 || random.nextInt(5) == 0
        ? pick(SCENES)
        : use(pick(shapes), variables, depth - 1, true);
  }

  private String value(List<String> variables, int depth) {
    if (!variables.isEmpty() && random.nextBoolean()) {
      return pick(variables) + (random.nextInt(5) == 0 ? "[]" : "");
    } else if (depth == 0) {
      return pick(VALUES);
    }
    String inner = wildcard(value(variables, depth - 1));
    return switch (random.nextInt(8)) {
      case 0, 1 -> "List<" + inner + ">";
      case 2 -> "Pair<" + inner + ", " + inner + ">";
      case 3 -> pick(List.of("Tag", "Bag", "Maybe")) + "<" + inner + ">";
      case 4 -> pick(List.of("List", "Pair", "Tag[]", "Old[]"));
      case 5 -> shapes.isEmpty() ? "long" : use(pick(shapes), variables, 0, true);
      default -> pick(VALUES);
    };
  }

  private String use(Shape shape, List<String> variables, int depth, boolean mayBeWild) {
    if (random.nextInt(6) == 0) {
      return wildcards(shape).replaceAll("<.*?>", "");
    }
    return withArguments(shape, variables, depth, mayBeWild);
  }

  private String withArguments(Shape shape, List<String> variables, int depth, boolean mayBeWild) {
    String arguments =
        IntStream.range(0, shape.arity())
            .mapToObj(
                i -> random.nextInt(3) == 0 ? value(variables, depth) : part(variables, depth))
            .map(argument -> mayBeWild ? wildcard(argument) : argument)
            .collect(joining(", "));
    return (shape.outer() < 0
            ? ""
            : withArguments(shapes.get(shape.outer()), variables, depth, mayBeWild) + ".")
        + shape.name()
        + (arguments.isEmpty() ? "" : "<" + arguments + ">");
  }

  private String wildcard(String type) {
    return switch (random.nextInt(10)) {
      case 0 -> "?";
      case 1, 2 -> "? extends " + type;
      case 3 -> "? super " + type;
      default -> type;
    };
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
