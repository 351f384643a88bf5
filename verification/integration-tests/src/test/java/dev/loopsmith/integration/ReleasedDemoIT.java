package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds 0.2.0's demo on today's processor and runtime, since today's demo has other inputs. */
@Tag("full")
class ReleasedDemoIT {
  /** The fixture of format 1. Never record it again: add another. */
  private static final Path RECORDING =
      Machine.CHECKOUT.resolve("examples/breakout/src/test/resources/format-1.replay");

  @TempDir Path folder;

  @Test
  void itsRecordingComesOutTheSame() throws Exception {
    Release release =
        Release.all().stream()
            .filter(each -> each.version().equals("0.2.0"))
            .findAny()
            .orElseThrow();
    Machine.program("git");
    Machine.commit(release.commit());
    new Project(folder, folder)
        .run(
            """
            git -C '%s' archive %s examples/breakout/src/main/java | tar -x
            javac -J-XX:TieredStopAtLevel=1 -cp '%s' -processorpath '%s' -d out $(find examples -name '*.java')
            """
                .formatted(
                    Machine.CHECKOUT,
                    release.commit(),
                    Jars.path(
                        Jars.TODAY.runtime(), Jars.holding("org.jspecify.annotations.Nullable")),
                    Jars.TODAY.processor()));
    ProcessBuilder replay =
        Jars.TODAY.java(
            Machine.THIS_JDK,
            folder.resolve("out"),
            "-Djava.awt.headless=true",
            "-Dloopsmith.replay=" + RECORDING,
            "dev.loopsmith.examples.breakout.Desktop");
    assertThat(Program.run(replay))
        .contains("Score 440 after 4422 ticks")
        .doesNotContain("WARNING");
  }
}
