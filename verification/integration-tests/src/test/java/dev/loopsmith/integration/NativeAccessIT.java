package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The native plugin on a JDK that restricts native code. */
@Tag("full")
class NativeAccessIT {
  private static final String DROPPED_IN = "-Dloopsmith.plugins=" + Machine.PLUGINS;
  private static final String DENY = "--illegal-native-access=deny";
  private static final String UNTIL_NO_SLACK = ".* slack:1";

  @Test
  void withNativeAccessDeniedTheLogNamesTheCauseAndTheFlag() throws Exception {
    assertThat(Program.run(onJdk25("warned", DROPPED_IN, DENY)))
        .containsOnlyOnce("waits as \"adaptive\"")
        .contains("Illegal native access", manualsFlag(), "waited with native")
        .doesNotContain("ExceptionInInitializerError");
  }

  @Test
  void withTheManualsFlagItWorksAndNothingWarns() throws Exception {
    Machine.schedulerWithSlices();
    assertWorksInSilence(onJdk25(UNTIL_NO_SLACK, DROPPED_IN, DENY, manualsFlag()));
  }

  @Test
  void onTheModulePathTheFlagNamesJna() throws Exception {
    Machine.schedulerWithSlices();
    assertWorksInSilence(
        onJdk25(
            UNTIL_NO_SLACK,
            "--module-path=" + Jars.path(Jars.TODAY.runtime(), Machine.PLUGINS.resolve("native")),
            "--add-modules=dev.loopsmith.runtime",
            DENY,
            "--enable-native-access=com.sun.jna"));
  }

  private static void assertWorksInSilence(ProcessBuilder game) throws Exception {
    assertThat(Program.run(game))
        .containsPattern("during: .* slack:1\n")
        .contains("waited with native")
        .doesNotContain("WARNING");
  }

  private static String manualsFlag() throws Exception {
    return Manual.block(Installation.NATIVE_PAGE, "native-access").split(" ", -1)[1];
  }

  private static ProcessBuilder onJdk25(String until, String... jvmOptions) throws Exception {
    List<String> options = new ArrayList<>(List.of(jvmOptions));
    options.add("-Dloopsmith.wait=native");
    ProcessBuilder game = Jars.program(Waiting.class, options, until);
    game.command().set(0, Machine.jdk(25).resolve("bin/java").toString());
    return game;
  }
}
