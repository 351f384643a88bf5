package dev.loopsmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.JavaFile;
import dev.loopsmith.internal.Version;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A runtime or a loop-api whose version is not the processor's. */
class VersionsTest {
  private static final String GAMES =
      """
      package demo;
      import dev.loopsmith.*;
      @LoopConfig class Game { @Update void update() {} void play() { GameLoop.create(this); } }
      @LoopConfig class Second { @Update void update() {} }
      final class Stray { @Render void render() {} }
      """;
  private static final String NEWER_CONSTANT = "public static final String %s = \"99.0.0\";";

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"8", "17"})
  void anotherRuntimeIsOneErrorForAllGames(String release) throws IOException {
    String path = path(newerRuntime(), Build.API);
    Build build = compile("--release", release, "-Xlint:-options", "-cp", path);
    assertRefused(
        build,
        "loop-runtime is 99.0.0. Use the same version of both, such as dev.loopsmith:loop-runtime:"
            + Version.NUMBER);
    assertThat(build.diagnostics().get(0).getLineNumber()).isEqualTo(3);
  }

  @Test
  void theEclipseCompilerSaysItOnceToo() throws IOException {
    // Its command line, because as a JavaCompiler it would find this test's own runtime first.
    StringWriter output = new StringWriter();
    String[] arguments = {
      "-17",
      "-cp",
      path(newerRuntime(), Build.API),
      "-processor",
      LoopProcessor.class.getName(),
      "-d",
      scratch.toString(),
      "-s",
      scratch.toString(),
      games().toString()
    };
    assertThat(
            BatchCompiler.compile(
                arguments, new PrintWriter(output), new PrintWriter(output), null))
        .isFalse();
    assertThat(output.toString()).containsOnlyOnce("but loop-runtime is 99.0.0.");
    assertThat(scratch.resolve("demo/GameLoop.java")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"LoopSpec, 0.1.0", "Schema, 0.2.0", "LoopOwner, 0.3.0"})
  void aRuntimeWithNoConstantIsKnownByItsNewestClass(String newest, String version)
      throws IOException {
    String generated = "dev.loopsmith.runtime.generated";
    String path =
        path(classesOf(generated, "LoopSpec", ""), classesOf(generated, newest, ""), Build.API);
    assertRefused(compile("-cp", path), "loop-runtime is " + version + ".");
  }

  @Test
  void anotherApiOnTheCompilePathIsNamed() throws IOException {
    assertRefused(
        compile("-cp", path(newerApi(), Build.API, Build.RUNTIME)),
        "the loop-api on the compile path is 99.0.0.");
  }

  @Test
  void aRuntimeThatBringsItsOwnApiIsStillOneError() throws IOException {
    assertRefused(
        compile("-cp", path(newerRuntime(), newerApi(), Build.API)), "loop-runtime is 99.0.0.");
  }

  @Test
  void anotherApiBesideTheProcessorIsNamed() throws Exception {
    assertRefused(
        compileWithProcessorBeside(newerApi().toString(), Build.API),
        "the loop-api on the processor path is 99.0.0.");
  }

  @Test
  void noApiBesideTheProcessorIsAnErrorAndNotACrash() throws Exception {
    assertRefused(compileWithProcessorBeside(), "the loop-api on the processor path is missing.");
  }

  private static void assertRefused(Build build, String mismatch) throws IOException {
    assertThat(build.diagnostics())
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.getKind()).isEqualTo(Diagnostic.Kind.ERROR);
              assertThat(error.getMessage(Locale.ROOT))
                  .startsWith("loop-processor is " + Version.NUMBER + ", but " + mismatch);
            });
    assertThat(build.output()).isEmpty();
  }

  private Path newerRuntime() throws IOException {
    return classesOf(
        "dev.loopsmith.runtime.generated", "LoopSpec", NEWER_CONSTANT.formatted("VERSION"));
  }

  private Path newerApi() throws IOException {
    return classesOf("dev.loopsmith.internal", "Version", NEWER_CONSTANT.formatted("NUMBER"));
  }

  private Path classesOf(String packageName, String name, String body) throws IOException {
    Path source =
        Files.writeString(
            scratch.resolve(name + ".java"),
            "package %s; public class %s { %s }".formatted(packageName, name, body));
    return Build.of(
            Build.JAVAC, List.of(source), List.of("-proc:none"), scratch, scratch, List.of())
        .classes();
  }

  private Build compileWithProcessorBeside(String... others) throws Exception {
    List<String> entries = new ArrayList<>(List.of(others));
    entries.add(Build.locationOf(LoopProcessor.class));
    entries.add(Build.locationOf(JavaFile.class));
    List<URL> urls = new ArrayList<>();
    for (String entry : entries) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader())) {
      Object processor =
          loader.loadClass(LoopProcessor.class.getName()).getConstructor().newInstance();
      return compile((Processor) processor, "-cp", path(Build.API, Build.RUNTIME));
    }
  }

  private Build compile(String... options) throws IOException {
    return compile(new LoopProcessor(), options);
  }

  private Build compile(Processor processor, String... options) throws IOException {
    return Build.of(
        Build.JAVAC, List.of(games()), List.of(options), scratch, scratch, List.of(processor));
  }

  private Path games() throws IOException {
    return Files.writeString(scratch.resolve("Game.java"), GAMES);
  }

  private static String path(Object... entries) {
    return String.join(File.pathSeparator, Arrays.stream(entries).map(String::valueOf).toList());
  }
}
