package dev.loopsmith.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Timing;
import dev.loopsmith.processor.model.HookKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/** Any class gives a warning-free loop that calls each hook in order, or one error at its line. */
class RandomShapesTest {
  private static final List<String> SHAPES =
      List.of("class", "final class", "record", "enum", "generic");
  private static final List<String> FAULTS =
      List.of(
          "private void bad()",
          "void bad(String text)",
          "void bad(int count)",
          "void bad(Loop one, Loop two)",
          "void bad(double[] deltas)",
          "<T extends Loop> void bad(T loop)");

  /** Starts a file in the joined source, and is followed by its name. */
  private static final String FILE = "#file ";

  private enum Place {
    OWN,
    BASE,
    INTERFACE,
    OVERRIDDEN
  }

  private record RandomHook(
      HookKind kind,
      int order,
      Place place,
      String modifiers,
      String unit,
      String parameters,
      String throwsClause) {
    String name() {
      return "h" + kind.name() + "_" + (order + 10);
    }

    String declaration(String keywords, String recorded) {
      return "@%s(order = %d%s) %s void %s(%s) %s { shapes.Calls.add(\"%s\"); }\n"
          .formatted(
              kind.annotation.getSimpleName(),
              order,
              unit,
              keywords,
              name(),
              parameters,
              throwsClause,
              recorded);
    }
  }

  @Property(seed = "42", tries = 120, shrinking = ShrinkingMode.OFF)
  void thePromiseHolds(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    String shape = pick(random, SHAPES);
    boolean metrics = random.nextBoolean();
    List<RandomHook> hooks =
        hooks(random, shape.contains("class") || shape.equals("generic"), metrics);
    String fault =
        random.nextInt(4) == 0
            ? "@"
                + pick(random, List.of("Update", "Render", "OnStop"))
                + "(order = 99) "
                + pick(random, FAULTS)
                + " {}\n"
            : "";
    String source = source(random, shape, metrics, hooks, fault);

    Path scratch = Files.createTempDirectory(Path.of("target"), "shape");
    Path folder = Files.createDirectory(scratch.resolve("source"));
    for (String file : Pattern.compile(FILE).splitAsStream(source).toList()) {
      Files.writeString(
          folder.resolve(file.lines().findFirst().orElseThrow() + ".java"),
          "import dev.loopsmith.*; // " + file);
    }
    Build build = Build.of(Build.JAVAC, scratch.resolve("source"), scratch);

    if (fault.isEmpty()) {
      assertThat(build.diagnostics()).as(source).isEmpty();
      assertThat(build.play("Main"))
          .as(source)
          .isEqualTo(
              hooks.stream()
                  .sorted(Comparator.comparing(RandomHook::kind).thenComparing(RandomHook::order))
                  .map(RandomHook::name)
                  .collect(joining(" ")));
    } else {
      assertThat(build.diagnostics())
          .as(source)
          .singleElement()
          .satisfies(
              error ->
                  assertThat(
                          error
                              .getSource()
                              .getCharContent(true)
                              .toString()
                              .lines()
                              .toList()
                              .get((int) error.getLineNumber() - 1))
                      .contains(" bad("));
    }
  }

  /** Strikes out what javac refuses, then what the processor does, until the rest compiles. */
  @Property(seed = "42", tries = 25, shrinking = ShrinkingMode.OFF)
  @Tag("full")
  void genericPartsGiveACleanLoopOrNone(@ForAll long seed) throws Exception {
    List<String> lines = GenericShapes.linesOf(new Random(seed));
    Path scratch = Files.createTempDirectory(Path.of("target"), "generic");
    Build build;
    do {
      build = compile(lines, scratch, List.of());
    } while (strikeOutErrors(build, lines));
    do {
      build = compile(lines, scratch, List.of(new LoopProcessor()));
      assertThat(build.diagnostics())
          .as(scratch.toString())
          .filteredOn(
              diagnostic ->
                  !diagnostic.getSource().getName().endsWith("Main.java")
                      || diagnostic.getMessage(Locale.ROOT).contains("bug in Loopsmith"))
          .isEmpty();
    } while (strikeOutErrors(build, lines));
    assertThat(build.succeeded()).isTrue();
    assertThat(build.output())
        .hasSize((int) lines.stream().filter(line -> line.startsWith("@LoopConfig")).count());
  }

  private static Build compile(List<String> lines, Path scratch, List<Processor> processors)
      throws IOException {
    List<String> options =
        new ArrayList<>(List.of("-cp", Build.API + File.pathSeparator + Build.RUNTIME));
    // Warnings about the made-up code must not use up javac's allowance.
    options.addAll(List.of("-Xmaxwarns", "10000", processors.isEmpty() ? "-proc:none" : "-g"));
    Path source = Files.write(scratch.resolve("Main.java"), lines);
    return Build.of(Build.JAVAC, List.of(source), options, scratch, scratch, processors);
  }

  /** A class stays, but is no longer a game. Returns whether there was any error. */
  private static boolean strikeOutErrors(Build build, List<String> lines) {
    List<String> before = List.copyOf(lines);
    for (Diagnostic<?> diagnostic : build.diagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        int at = (int) diagnostic.getLineNumber() - 1;
        String line = before.get(at);
        lines.set(at, line.contains("class ") ? line.replace("@LoopConfig", "") : "");
      }
    }
    assertThat(build.succeeded() || !lines.equals(before)).as("%s", build.diagnostics()).isTrue();
    return !build.succeeded();
  }

  private static List<RandomHook> hooks(Random random, boolean mayExtend, boolean metrics) {
    List<RandomHook> hooks = new ArrayList<>();
    for (HookKind kind : HookKind.values()) {
      int count =
          kind == HookKind.ON_METRICS && !metrics
              ? 0
              : random.nextInt(kind == HookKind.UPDATE ? 1 : 0, 4);
      for (int order : random.ints(-5, 5).distinct().limit(count).toArray()) {
        Place place =
            pick(random, mayExtend ? List.of(Place.values()) : List.of(Place.OWN, Place.INTERFACE));
        List<String> parameters =
            new ArrayList<>(
                List.of(
                    pick(random, List.of("", "Loop loop")),
                    pick(random, List.of("", "LoopTime time")),
                    pick(random, valueParameters(kind))));
        parameters.removeIf(String::isEmpty);
        Collections.shuffle(parameters, random);
        String annotationRest =
            (parameters.contains("long delta")
                    ? ", unit = java.util.concurrent.TimeUnit.NANOSECONDS"
                    : "")
                + (kind == HookKind.UPDATE && random.nextInt(3) == 0 ? ", perSecond = 20" : "");
        String modifiers =
            place == Place.INTERFACE
                ? pick(random, List.of("default", "static"))
                : pick(
                    random,
                    List.of(
                        "",
                        "public",
                        "protected",
                        "synchronized",
                        place == Place.OVERRIDDEN ? "" : "static"));
        hooks.add(
            new RandomHook(
                kind,
                order,
                place,
                modifiers,
                annotationRest,
                String.join(", ", parameters),
                pick(random, List.of("", "throws java.io.IOException", "throws Throwable"))));
      }
    }
    Collections.shuffle(hooks, random);
    return hooks;
  }

  private static List<String> valueParameters(HookKind kind) {
    return switch (kind) {
      case UPDATE -> List.of("", "double delta", "float delta", "long delta");
      case RENDER -> List.of("", "double alpha", "float alpha");
      case ON_INPUT -> List.of("String input", "Object input", "CharSequence input");
      case ON_METRICS -> List.of("", "LoopMetrics metrics");
      default -> List.of("");
    };
  }

  private static String source(
      Random random, String shape, boolean metrics, List<RandomHook> hooks, String fault) {
    StringBuilder own = new StringBuilder(fault);
    StringBuilder base = new StringBuilder();
    StringBuilder face = new StringBuilder();
    for (RandomHook hook : hooks) {
      (hook.place() == Place.BASE ? base : hook.place() == Place.INTERFACE ? face : own)
          .append(hook.declaration(hook.modifiers(), hook.name()));
      if (hook.place() == Place.OVERRIDDEN) {
        base.append(hook.declaration("", "overridden"));
      }
    }
    String header =
        switch (shape) {
          case "record" -> "record Game() implements Face {";
          case "enum" -> "enum Game implements Face { IT;";
          case "generic" -> "class Game<T extends Number> extends Base implements Face {";
          default -> shape + " Game extends Base implements Face {";
        };
    boolean nested = random.nextBoolean();
    String game =
        "@LoopConfig(timing = Timing.%s, updatesPerSecond = 20, metrics = %b, metricsIntervalMillis = 1)\n%s%s\n%s}\n"
            .formatted(
                pick(random, List.of(Timing.values())),
                metrics,
                nested ? "static " : "",
                header,
                own);
    String main =
        "public static void main(String[] args) { Loop loop = %sGameLoop.create(%s); %s %s shapes.Calls.play(loop); }\n"
            .formatted(
                nested ? "Main_" : "",
                shape.equals("enum")
                    ? "Game.IT"
                    : shape.equals("generic") ? "new Game<Long>()" : "new Game()",
                hooks.stream().anyMatch(hook -> hook.kind() == HookKind.ON_INPUT)
                    ? "loop.send(\"text\");"
                    : "",
                hooks.stream().anyMatch(hook -> hook.kind() == HookKind.ON_RESTORE)
                    ? "loop.history().restore(loop.history().snapshot());"
                    : "");
    return "Main\npublic class Main {\n"
        + main
        + (nested ? game + "}\n" : "}\n" + FILE + "Game\n" + game)
        + FILE
        + "Base\nclass Base {\n"
        + base
        + "}\n"
        + FILE
        + "Face\ninterface Face {\n"
        + face
        + "}\n";
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
