package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plugins under loaders and systems that only a JVM of their own can show. */
@OnEachJdk
class PluginsIT {
  private static final String PLUGINS = "-Dloopsmith.plugins=" + Machine.PLUGINS;
  private static final String NATIVE = "-Dloopsmith.wait=native";

  @TempDir Path folder;

  @Test
  @Tag("full")
  void nativeChangesOnlyItsThreadsSliceAndSlackAndPutsThemBack() throws Exception {
    Machine.schedulerWithSlices();
    ProcessBuilder game =
        Jars.program(Waiting.class, List.of(PLUGINS, NATIVE), ".*slice:100000 slack:1");
    game.command().addAll(0, List.of("nice", "-n", "3"));
    List<String> lines = Program.run(game).lines().filter(line -> line.contains("slack")).toList();
    assertThat(lines).hasSize(3).allMatch(line -> line.contains("policy:0 prio:123"));
    assertThat(lines.get(2))
        .isEqualTo(lines.get(0).replace("before", "after"))
        .doesNotContain("slice:100000 ");
  }

  @Test
  void elsewhereItSaysSoOnceAndGoesOn() throws Exception {
    assertThat(
            Program.run(
                Jars.program(
                    Waiting.class, List.of(PLUGINS, NATIVE, "-Dos.name=Plan 9"), "warned")))
        .containsOnlyOnce("no better timer on Plan 9")
        .contains("waited with native");
  }

  @Test
  @Tag("full")
  void onAVirtualThreadToo() throws Exception {
    ProcessBuilder virtual =
        Jars.program(Waiting.class, List.of(PLUGINS, NATIVE), "warned", "virtual");
    virtual.command().set(0, Machine.jdk(25).resolve("bin/java").toString());
    assertThat(Program.run(virtual))
        .containsOnlyOnce("on a virtual thread")
        .contains("waited with native");
  }

  @Test
  void inASpringBootJarOnTheCommonPool() throws Exception {
    Path root = folder.resolve("boot");
    Path lib = Files.createDirectories(root.resolve("BOOT-INF/lib"));
    for (String jar : Jars.TODAY.runtime().split(File.pathSeparator, -1)) {
      Files.copy(Path.of(jar), lib.resolve(Path.of(jar).getFileName()));
    }
    Files.copy(Machine.PLUGINS.resolve("plugin-halving.jar"), lib.resolve("halving.jar"));
    Jars.jar(Jars.holding(Waiting.class.getName()), lib.resolve("game.jar"));
    new Project(root, folder)
        .write(
            "manifest",
            "Main-Class: org.springframework.boot.loader.launch.JarLauncher\nStart-Class: "
                + Waiting.class.getName()
                + "\n")
        .run(
            "jar xf '"
                + Jars.holding("org.springframework.boot.loader.launch.JarLauncher")
                + "'; jar c0fm ../boot.jar manifest BOOT-INF org META-INF/services");
    assertThat(
            new Project(folder, folder)
                .run(
                    "java -Djava.util.concurrent.ForkJoinPool.common.parallelism=2 -Dloopsmith.wait=halving -jar boot.jar 3"))
        .contains("waited with halving");
  }

  @Test
  void aPluginGetsItsOwnVersionOfALibraryOnTheModulePath() throws Exception {
    String library =
        "package lib; public class Version { public static String get() { return \"%s\"; } }";
    String output =
        new Project(folder, folder)
            .write("game/module-info.java", "module lib { exports lib; }")
            .write("game/lib/Version.java", library.formatted("the game's"))
            .write("nap/lib/Version.java", library.formatted("its own"))
            .write(
                "nap/NapProvider.java",
                Manual.block(Manual.PLUGINS, "class NapProvider")
                    .replace("\"nap\"", "lib.Version.get()"))
            .write(
                "classes/META-INF/services/dev.loopsmith.spi.WaitStrategyProvider", "NapProvider")
            .run(
                """
                javac -d mods/lib game/module-info.java game/lib/Version.java
                javac -cp '%1$s' -d classes nap/NapProvider.java nap/lib/Version.java
                mkdir plugins && jar cf plugins/nap.jar -C classes .
                java -p 'mods:%1$s' --add-modules lib -m dev.loopsmith.runtime/dev.loopsmith.runtime.WaitStrategies plugins
                """
                    .formatted(Jars.TODAY.runtime()));
    assertThat(output).contains("its own").doesNotContain("the game's");
  }
}
