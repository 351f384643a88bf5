package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MultiReleaseIT {
  @TempDir Path folder;

  @Test
  void theListOfStrategiesStillHasRecordsAndOnJava8Classes() throws Exception {
    Path classes = Jars.TODAY.compile("listing", folder.resolve("listing"), "--release", "8");
    String same = "Strategy[name=a, description=b, origin=c] Failure[origin=a, reason=b] true";
    assertThat(Program.run(Jars.TODAY.java(Machine.THIS_JDK, classes, "Listing")))
        .isEqualTo("Record Record " + same);
    assertThat(Program.run(Jars.TODAY.java(Machine.jdk(8), classes, "Listing")))
        .isEqualTo("Object Object " + same);
  }
}
