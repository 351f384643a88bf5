package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule of the API check, on a small library with one file changed. */
class ApiChangesIT {
  private static final Map<String, String> RELEASED =
      Map.of(
          "module-info", "module small { exports dev.loopsmith; exports dev.loopsmith.runtime; }",
          "Loop", "public interface Loop extends Runnable { void stop(); }",
          "LoopTime", "public interface LoopTime { long tick(); }",
          "LoopClock", "public interface LoopClock { long now(); }",
          "Update", "public @interface Update {}",
          "Base",
              "public abstract class Base implements Loop { public void run() {} public void stop() {} }",
          "Pacer", "public class Pacer { protected void pace() {} }",
          "Hidden", "class Hidden { public void a() {} }",
          "runtime/LoopBuilder",
              "public final class LoopBuilder { public LoopBuilder(int a) {} public void build() {} void inside() {} }");

  @TempDir Path folder;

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
          Dice | public class Dice {} | Dice is new
          Hidden | public class Hidden {} | Hidden is new
          """)
  void refused(String file, String source, String reason) throws IOException {
    assertThat(faultsAfter(Map.of(file, source))).singleElement().asString().contains(reason);
  }

  @Test
  void allowed() throws IOException {
    assertThat(
            faultsAfter(
                Map.of(
                    "module-info",
                    "module small { exports dev.loopsmith; exports dev.loopsmith.runtime; exports dev.loopsmith.state; }",
                    "Loop",
                    "public interface Loop extends Runnable { void stop(); void go(); void go(int a); }",
                    "Base",
                    "public abstract class Base implements Loop { public void run() {} public void stop() {} public void go() {} public void go(int a) {} }",
                    "Update",
                    "public @interface Update { int order() default 0; }",
                    "Pacer",
                    "public class Pacer { protected void pace() {} void pace(int a) {} }",
                    "LoopDice",
                    "public class LoopDice {}",
                    "Dice",
                    "class Dice {}",
                    "Hidden",
                    "class Hidden {}",
                    "state/Unsaved",
                    "public class Unsaved {}",
                    "runtime/LoopBuilder",
                    "public final class LoopBuilder { public LoopBuilder(long a) {} public void build() {} }")))
        .isEmpty();
  }

  private List<String> faultsAfter(Map<String, String> edits) throws IOException {
    Map<String, String> today = new HashMap<>(RELEASED);
    today.putAll(edits);
    ApiChanges changes = new ApiChanges(build("released", RELEASED), build("today", today));
    return Stream.concat(changes.breaks().stream(), changes.ambiguities().stream()).toList();
  }

  private Api build(String name, Map<String, String> files) throws IOException {
    Project project = new Project(folder.resolve(name), folder);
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
    return Api.of(Jars.jar(classes, folder.resolve(name + ".jar")).toString(), 17, folder);
  }
}
