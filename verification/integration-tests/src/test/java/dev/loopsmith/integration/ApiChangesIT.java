package dev.loopsmith.integration;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule of the API check, on a small library with one file changed. */
@Tag("full")
class ApiChangesIT {
  private static final String MODULE =
      "module small { exports dev.loopsmith; exports dev.loopsmith.runtime; %s }";

  private static final Map<String, String> RELEASED =
      Map.ofEntries(
          entry("module-info", MODULE.formatted("exports dev.loopsmith.runtime.generated;")),
          entry("Loop", "public interface Loop extends Runnable { void stop(); }"),
          entry("LoopTime", "public interface LoopTime { long tick(); }"),
          entry("LoopClock", "public interface LoopClock { long now(); }"),
          entry("Update", "public @interface Update {}"),
          entry(
              "Base",
              "public abstract class Base implements Loop { public void run() {} public void stop() {} }"),
          entry("Pacer", "public class Pacer { protected void pace() {} }"),
          entry("Rates", "public final class Rates { public void check() {} }"),
          entry("Timer", "class Timer { public void a() {} }"),
          entry(
              "runtime/AdaptiveStrategy",
              "public final class AdaptiveStrategy { public void sleep() {} }"),
          entry("runtime/Meter", "public class Meter { public void mark() {} }"),
          entry(
              "runtime/WaitStrategies",
              "public class WaitStrategies { public record Failure() {} public record Row() {} }"),
          entry("runtime/generated/Spec", "public class Spec { public void rate() {} }"),
          entry(
              "runtime/LoopBuilder",
              "public final class LoopBuilder { public LoopBuilder(int a) {} public void build() {} void inside() {} }"),
          entry("unexported/Path", "public class Path { public void a() {} }"));

  /** What a record has besides its components. */
  private static final String AS_A_RECORD =
      "{ public boolean equals(Object o) { return true; } public int hashCode() { return 0; } public String toString() { return null; } }";

  private static Api released;

  @TempDir Path folder;

  @BeforeAll
  static void release(@TempDir Path shared) throws IOException {
    released = build(RELEASED, shared);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LoopTime | public interface LoopTime {} | tick METHOD_REMOVED
          LoopTime | public interface LoopTime { int tick(); } | tick METHOD_RETURN_TYPE_CHANGED
          LoopTime | public interface LoopTime { long tick() throws Exception; } | CHECKED_EXCEPTION
          LoopClock | public interface LoopClock { long now(); long then(); } | then METHOD_ADDED
          Loop | public interface Loop extends Runnable { void stop(); void go(); } | Base is incompatible
          Update | public @interface Update { int order(); } | Update is incompatible
          Pacer | public class Pacer { void pace() {} } | pace METHOD_LESS_ACCESSIBLE
          Pacer | class Pacer {} | Pacer is incompatible
          runtime/LoopBuilder | public final class LoopBuilder {} | build METHOD_REMOVED
          module-info | module small { exports dev.loopsmith; } | runtime is no longer exported
          LoopTime | public interface LoopTime { long tick(); long tick(int a); } | overload, tick(int)
          Pacer | public class Pacer { protected void pace() {} protected void pace(int a) {} } | overload, pace(int)
          Pacer | public class Pacer { protected void pace() {} public void toString(int a) {} } | overload, toString(int)
          Pacer | public class Pacer { protected void pace() {} public Pacer() {} public Pacer(int a) {} } | overload, Pacer(int)
          runtime/LoopBuilder | public final class LoopBuilder { public void build() throws Exception {} } | CHECKED_EXCEPTION
          runtime/Meter | public class Meter { public int mark() { return 0; } } | mark METHOD_RETURN_TYPE_CHANGED
          Rates | public final class Rates { public int check() { return 0; } } | check METHOD_RETURN_TYPE_CHANGED
          runtime/AdaptiveStrategy | public final class AdaptiveStrategy { public int sleep() { return 0; } } | sleep METHOD_RETURN_TYPE_CHANGED
          Duration | public class Duration {} | dev.loopsmith.Duration has the name of java.time.Duration
          Sprite | public class Sprite {} | has the name of com.badlogic.gdx.graphics.g2d.Sprite
          Timer | public class Timer {} | java.util.Timer
          Pacer | public class Pacer { protected void pace() {} public enum Locale {} } | Pacer$Locale has the name of java.util.Locale
          module-info | module small { exports dev.loopsmith; exports dev.loopsmith.runtime; exports dev.loopsmith.unexported; } | java.nio.file.Path
          """)
  void refused(String file, String source, String reason) throws Exception {
    assertThat(faultsAfter(Map.of(file, source))).singleElement().asString().contains(reason);
  }

  @Test
  void onlyTheNamedRecordsMayBecomeClasses() throws Exception {
    String source =
        "public class WaitStrategies { public static final class Failure %1$s public static final class Row %1$s }";
    assertThat(faultsAfter(Map.of("runtime/WaitStrategies", source.formatted(AS_A_RECORD))))
        .singleElement()
        .asString()
        .contains("Row is incompatible", "SUPERCLASS");
  }

  @Test
  void allowed() throws Exception {
    Map<String, String> edits =
        Map.ofEntries(
            entry("module-info", MODULE.formatted("exports dev.loopsmith.state;")),
            entry(
                "Loop",
                "public interface Loop extends Runnable { void stop(); void go(); void go(int a); }"),
            entry(
                "Base",
                "public abstract class Base implements Loop { public void run() {} public void stop() {} public void go() {} public void go(int a) {} }"),
            entry("Update", "public @interface Update { int order() default 0; }"),
            entry("Pacer", "public class Pacer { protected void pace() {} void pace(int a) {} }"),
            entry("Dice", "public class Dice {}"),
            // The JDK has these names too, but does not let a game import them.
            entry("TimSort", "public class TimSort {}"),
            entry("Preconditions", "public class Preconditions {}"),
            entry("Duration", "class Duration {}"),
            entry("Timer", "class Timer {}"),
            entry("state/Unsaved", "public class Unsaved {}"),
            entry("unexported/Path", "public class Path {}"),
            entry(
                "runtime/LoopBuilder",
                "public final class LoopBuilder { public LoopBuilder(long a) {} public int build() { return 0; } }"));
    assertThat(faultsAfter(edits)).isEmpty();
  }

  @Test
  void theGeneratedPackageIsNotApi() throws Exception {
    assertThat(
            faultsAfter(
                Map.of(
                    "runtime/generated/Spec", "public class Spec { public void rate(int a) {} }",
                    "runtime/generated/Path", "public class Path {}")))
        .isEmpty();
  }

  private List<String> faultsAfter(Map<String, String> edits) throws Exception {
    Map<String, String> today = new HashMap<>(RELEASED);
    today.putAll(edits);
    ApiChanges changes = new ApiChanges(released, build(today, folder));
    return Stream.of(changes.breaks(), changes.overloads(), changes.takenNames(Machine.THIS_JDK))
        .flatMap(List::stream)
        .toList();
  }

  private static Api build(Map<String, String> files, Path folder) throws IOException {
    Project project = new Project(folder, folder);
    Path classes = Files.createDirectory(project.folder.resolve("classes"));
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    for (Map.Entry<String, String> file : files.entrySet()) {
      String inPackage =
          ("dev/loopsmith/" + file.getKey()).replaceAll("/\\w+$", "").replace('/', '.');
      String header = file.getKey().equals("module-info") ? "" : "package " + inPackage + ";";
      project.write(file.getKey() + ".java", header + file.getValue());
      arguments.add(project.folder.resolve(file.getKey() + ".java").toString());
    }
    Jars.runTool("javac", arguments);
    return Api.of(Jars.jar(classes, folder.resolve("small.jar")).toString(), folder);
  }
}
