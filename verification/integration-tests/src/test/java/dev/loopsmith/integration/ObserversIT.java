package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@OnEachJdk
class ObserversIT {
  @TempDir Path folder;

  @Test
  void twoJvmsThatTraceToOnePathGetAFileEach() throws Exception {
    Path trace = folder.resolve("trace.json");
    List<String> options = List.of("-Dloopsmith.trace=" + trace);
    try (Program first =
        new Program(Jars.program(Quitting.class, options, "stopOnExit:signal", "thread"))) {
      first.await("its trace", () -> Files.exists(trace) && Files.size(trace) > 0);
      Program.run(Jars.program(Waiting.class, options, "10"));
      first.process.destroy();
      first.process.waitFor();
    }
    assertThat(Files.readString(trace))
        .contains("QuittingLoop")
        .doesNotContain("WaitingLoop", "\0")
        .endsWith("]\n");
    assertThat(Files.readString(folder.resolve("trace-2.json")))
        .contains("WaitingLoop")
        .endsWith("]\n");
  }

  @Test
  @Tag("full")
  void aRecordingThatJcmdStartsInALinkedImageHasOurEvents() throws Exception {
    Project project =
        new Project(folder, folder)
            .write("module-info.java", Manual.block(Manual.BUILDS, "module game"))
            .write("game/Pong.java", "package game;\n" + Manual.pong().replace("> 250", "> 1e6"));
    project.run(
        "javac -p '%1$s' -processorpath '%2$s' -d out module-info.java game/Pong.java; jlink -p 'out:%1$s' --add-modules game,jdk.jfr --output image"
            .formatted(Jars.TODAY.runtime(), Jars.TODAY.processor()));
    try (Program game =
        new Program(
            new ProcessBuilder(
                folder.resolve("image/bin/java").toString(), "-m", "game/game.Pong"))) {
      game.awaitOutput(Manual.REPORT);
      Path file = folder.resolve("game.jfr");
      project.run("jcmd " + game.process.pid() + " JFR.start name=ours");
      game.await(
          "an event of ours",
          () -> {
            project.run("jcmd " + game.process.pid() + " JFR.dump name=ours filename=" + file);
            return RecordingFile.readAllEvents(file).stream()
                .anyMatch(event -> event.getEventType().getName().equals("dev.loopsmith.Interval"));
          });
    }
  }
}
