package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's processor meets the jars of each earlier release. */
@Tag("full")
@ParameterizedClass
@MethodSource("earlierReleases")
class MixedVersionsIT {
  private static final String TODAY = System.getProperty("loopsmith.version");
  private static final String GAME =
      """
      package game;
      import dev.loopsmith.*;
      @LoopConfig
      public class Pong {
        @Update void update() {}
        public static void main(String[] args) { PongLoop.create(new Pong()).run(); }
      }
      """;

  @Parameter Release release;
  @TempDir Path folder;

  static List<Release> earlierReleases() throws Exception {
    return Release.all().stream().filter(each -> !each.version().equals(TODAY)).toList();
  }

  @Test
  void itsRuntimeIsNamed() throws Exception {
    assertRefused(release.jars().runtime(), Jars.TODAY.processor(), "loop-runtime");
  }

  @Test
  void itsApiBesideTodaysRuntimeIsNamed() throws Exception {
    assertRefused(
        withReleasedApi(Jars.TODAY.runtime()),
        Jars.TODAY.processor(),
        "the loop-api on the compile path");
  }

  @Test
  void itsApiBesideTodaysProcessorIsNamed() throws Exception {
    assertRefused(
        Jars.TODAY.runtime(),
        withReleasedApi(Jars.TODAY.processor()),
        "the loop-api on the processor path");
  }

  /** Both paths of {@link Jars} begin with loop-api. */
  private String withReleasedApi(String path) throws Exception {
    return Jars.path(
        release.jars().runtime().split(File.pathSeparator, 2)[0],
        path.split(File.pathSeparator, 2)[1]);
  }

  private void assertRefused(String runtime, String processor, String culprit) throws Exception {
    Project project =
        new Project(folder, folder)
            .write("Pong.java", GAME)
            .write("module-info.java", "module game { requires dev.loopsmith.runtime; }");
    for (String command :
        List.of(
            "javac -cp '%s' -processorpath '%s' -d out Pong.java",
            "javac -p '%s' --processor-module-path '%s' -d out Pong.java module-info.java")) {
      assertThat(project.runFailing(command.formatted(runtime, processor)))
          .contains("loop-processor is %s, but %s is %s.".formatted(TODAY, culprit, release))
          .endsWith("\n1 error\n");
      assertThat(folder.resolve("out/game/PongLoop.java")).doesNotExist();
    }
  }
}
