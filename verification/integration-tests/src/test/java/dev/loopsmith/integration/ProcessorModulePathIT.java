package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The processor's jars on {@code --processor-module-path}, where javac loads them as modules. */
class ProcessorModulePathIT {
  /** Its rate and its strategy take the processor into loop-api's internal package. */
  private static final String GAME =
      """
      package game;
      import dev.loopsmith.*;
      @LoopConfig(updatesPerSecond = 20, waitStrategy = "park")
      public class Pong {
        @OnStart void start() { System.out.println("Started"); }
        @Update void update() {}
        public static void main(String[] args) {
          try (Loop loop = PongLoop.create(new Pong())) { loop.advance(50_000_000); }
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void theManualsLineWritesALoopForAGameOnTheClassPath() throws Exception {
    playOnTheClassPath(Machine.THIS_JDK, Jars.TODAY.processor());
  }

  @Test
  void aModuleGetsALoopFromJarsWithNoVersionInTheirNames() throws Exception {
    playAsAModule(Machine.THIS_JDK, folderOfUnversionedJars());
  }

  @Tag("full")
  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void eachJdkTakesEitherKindOfNameForEitherKindOfGame(int version) throws Exception {
    Path jdk = Machine.jdk(version);
    for (String processor : new String[] {Jars.TODAY.processor(), folderOfUnversionedJars()}) {
      playOnTheClassPath(jdk, processor);
      playAsAModule(jdk, processor);
    }
  }

  private void playOnTheClassPath(Path jdk, String processor) throws Exception {
    play(
        jdk,
        processor,
        Manual.block(Manual.BUILDS, "--processor-module-path")
            + "java -cp \"out:$RUNTIME\" game.Pong");
  }

  private void playAsAModule(Path jdk, String processor) throws Exception {
    play(
        jdk,
        processor,
        """
        echo 'module game { requires dev.loopsmith.runtime; }' > module-info.java
        javac -Xlint:all -Werror -p "$RUNTIME" --processor-module-path "$PROCESSOR" -d out *.java
        java -p "out:$RUNTIME" -m game/game.Pong
        """);
  }

  private void play(Path jdk, String processor, String script) throws Exception {
    Project project =
        new Project(Files.createTempDirectory(folder, "game"), folder)
            .on(jdk)
            .write("Pong.java", GAME);
    String paths = "RUNTIME='%s'\nPROCESSOR='%s'\n".formatted(Jars.TODAY.runtime(), processor);
    assertThat(project.run(paths + script).lines()).containsExactly("Started");
  }

  /** Holds the runtime too, as a project's one folder of libraries would. */
  private String folderOfUnversionedJars() throws IOException {
    Path libraries = Files.createDirectory(folder.resolve("lib"));
    String all = Jars.path(Jars.TODAY.processor(), Jars.TODAY.runtime());
    for (String jar : all.split(File.pathSeparator, -1)) {
      String name = Path.of(jar).getFileName().toString().replaceFirst("-\\d.*", ".jar");
      Files.write(libraries.resolve(name), Files.readAllBytes(Path.of(jar)));
    }
    return libraries.toString();
  }
}
