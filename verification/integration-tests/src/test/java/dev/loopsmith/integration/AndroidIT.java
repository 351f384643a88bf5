package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@OnEachJdk
@Tag("full")
class AndroidIT {
  @TempDir Path folder;

  @Test
  void bothJarsDexWithNoWarning() throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Machine.chosenJdk().resolve("bin/java").toString(),
                "-cp",
                Jars.holding("com.android.tools.r8.D8").toString(),
                "com.android.tools.r8.D8",
                "--min-api",
                "26",
                "--lib",
                Machine.chosenJdk().toString(),
                "--classpath",
                Jars.holding("io.micrometer.core.instrument.Meter").toString(),
                "--output",
                folder.toString()));
    command.addAll(
        Pattern.compile(File.pathSeparator).splitAsStream(Jars.TODAY.runtime()).toList());

    assertThat(Program.run(new ProcessBuilder(command))).isEmpty();
    assertThat(folder.resolve("classes.dex")).isNotEmptyFile();
  }
}
