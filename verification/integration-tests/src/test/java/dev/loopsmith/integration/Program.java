package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A child process and its output. Time limits only keep a hang from holding up the build. */
final class Program implements AutoCloseable {
  private static final long PATIENCE_MINUTES = 10;
  private static final long PATIENCE_FOR_A_CONDITION_NANOS = TimeUnit.MINUTES.toNanos(3);
  private static final long MILLIS_BETWEEN_TRIES = 50;

  private final Path log = Files.createTempFile("loopsmith", ".log");
  final Process process;

  Program(ProcessBuilder builder) throws IOException {
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    process.getOutputStream().close();
  }

  static ProcessBuilder example(String name, List<String> jvmOptions, String... arguments) {
    List<String> command =
        new ArrayList<>(List.of(Machine.chosenJdk().resolve("bin/java").toString()));
    command.addAll(jvmOptions);
    command.addAll(
        List.of(
            "-jar",
            Machine.CHECKOUT.resolve("examples/" + name + "/target/" + name + ".jar").toString()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  /** Runs a program that must succeed, and returns its output. */
  static String run(ProcessBuilder builder) throws Exception {
    try (Program program = new Program(builder)) {
      return program.awaitExit(0);
    }
  }

  String output() throws IOException {
    return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
  }

  String awaitExit(int status) throws Exception {
    assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
        .as("ended:%n%s", output())
        .isTrue();
    assertThat(process.exitValue()).as("exit status after:%n%s", output()).isEqualTo(status);
    return output();
  }

  MatchResult awaitOutput(String regex) throws Exception {
    Pattern pattern = Pattern.compile(regex);
    await("output like " + regex, () -> pattern.matcher(output()).find());
    return pattern.matcher(output()).results().findFirst().orElseThrow();
  }

  void await(String what, Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    while (System.nanoTime() - start < PATIENCE_FOR_A_CONDITION_NANOS) {
      boolean alive = process.isAlive();
      if (condition.call()) {
        return;
      } else if (!alive) {
        break;
      }
      Thread.sleep(MILLIS_BETWEEN_TRIES);
    }
    throw new AssertionError("Never saw " + what + ". The output was:\n" + output());
  }

  @Override
  public void close() throws IOException {
    process.descendants().forEach(ProcessHandle::destroy);
    process.destroy();
    Files.deleteIfExists(log);
  }
}
