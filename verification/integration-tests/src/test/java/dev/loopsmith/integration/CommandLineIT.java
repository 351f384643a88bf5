package dev.loopsmith.integration;

import static dev.loopsmith.integration.Manual.BUILDS;
import static dev.loopsmith.integration.Manual.PLUGINS;
import static dev.loopsmith.integration.Manual.REPORT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's command lines. Those for javac have {@code -Xlint:all -Werror}. */
@OnEachJdk
@Tag("full") // Installing the library as the README says takes half a minute.
class CommandLineIT {
  @TempDir Path folder;

  @Test
  void theEclipseCompilerWritesTheSameLoopAsJavacWithNoWarning() throws Exception {
    Project project = new Project(folder.resolve("ecj")).write("Pong.java", Manual.pong());
    Files.copy(
        Path.of(BatchCompiler.class.getProtectionDomain().getCodeSource().getLocation().toURI()),
        project.folder.resolve("ecj.jar"));
    assertThat(project.run(paths() + Manual.block(BUILDS, "ecj.jar")))
        .containsPattern("^adaptive" + REPORT);
    assertThat(project.read("generated/PongLoop.java")).isEqualTo(loopFromJavac());
  }

  @Test
  void aModuleGoesBackOnceItOpensThePackageThatTheRefusalNames() throws Exception {
    Jars.TODAY.compile("modular", folder, "-p", Jars.TODAY.runtime());
    Project project = new Project(folder, folder);
    String java =
        "'%s/bin/java' -Djava.awt.headless=true -p '%s' "
            .formatted(Machine.chosenJdk(), Jars.path(folder, Jars.TODAY.runtime()));
    String flag = "--add-opens game/game.closed=dev.loopsmith.runtime";

    assertThat(project.run(java + "-m game/game.Cellar"))
        .contains(
            "chest is a game.closed.Chest",
            "Add \"opens game.closed to dev.loopsmith.runtime;\" to the module-info.java of game",
            flag);
    assertThat(project.run(java + flag + " -m game/game.Cellar").lines())
        .containsExactly("71 142 true true", "71 142 false false");
  }

  @Test
  void aLinkedImageNeedsOnlyTheBaseModuleGoesBackAndFindsAPluginModule() throws Exception {
    Project project =
        new Project(folder)
            .write(
                "src/module-info.java",
                Manual.block(BUILDS, "module game")
                    .replace("}", Manual.block(BUILDS, "opens game") + "}"))
            .write("src/game/Shop.java", RelocatedAsm.game())
            .write("src/game/Pong.java", "package game;\n" + Manual.pong())
            .write(
                "nap/module-info.java",
                "module nap { requires dev.loopsmith; provides dev.loopsmith.spi.WaitStrategyProvider with nap.NapProvider; }")
            .write(
                "nap/nap/NapProvider.java",
                "package nap;\n" + Manual.block(PLUGINS, "class NapProvider"));
    project.run(
        paths() + "javac -p \"$API\" -d mods/nap nap/module-info.java nap/nap/NapProvider.java");

    assertThat(
            project.run(
                paths()
                    + "PLUGINS=nap\n"
                    + Manual.block(BUILDS, "jlink").replace("Pong.java", "*.java")))
        .containsPattern("^adaptive" + REPORT);
    assertThat(
            project
                .run("image/bin/java --list-modules")
                .lines()
                .map(module -> module.replaceAll("@.*", "")))
        .containsExactlyInAnyOrder(
            "dev.loopsmith",
            "dev.loopsmith.runtime",
            "game",
            "java.base",
            "jdk.unsupported",
            "nap");
    assertThat(project.run("image/bin/java -m game/game.Shop").lines())
        .containsExactly(RelocatedAsm.WENT_BACK);
    assertThat(project.run("image/bin/java -Dloopsmith.wait=nap -m game/game.Pong"))
        .containsPattern("^nap" + REPORT);

    Files.createDirectory(folder.resolve("plugins"));
    Files.copy(
        Machine.CHECKOUT.resolve("examples/target/plugins/plugin-halving.jar"),
        folder.resolve("plugins/halving.jar"));
    assertThat(
            project.run(
                "image/bin/java -Dloopsmith.plugins=plugins -Dloopsmith.wait=halving -m game/game.Pong"))
        .containsPattern("^halving" + REPORT);
  }

  private String loopFromJavac() throws Exception {
    Project project = new Project(folder.resolve("javac")).write("Pong.java", Manual.pong());
    assertThat(project.run(paths() + Manual.block(BUILDS, "-Werror -cp")))
        .containsPattern("^adaptive" + REPORT);
    return project.read("out/PongLoop.java");
  }

  private static String paths() throws Exception {
    return Manual.block(BUILDS, "REPO=");
  }
}
