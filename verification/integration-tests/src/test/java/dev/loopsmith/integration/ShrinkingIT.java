package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import jdk.jfr.ValueDescriptor;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Shrinks and obfuscates a game against Java 8's classes, with no rules but those in the jars. */
@EnabledOnOs(OS.LINUX) // The game reads what the native plugin has set from /proc.
@Tag("full")
class ShrinkingIT {
  private static final int SIGNATURE_BYTES = 10;
  private static final String GAMES_OWN_RULE =
      "-keep class game.Maze { public static void main(java.lang.String[]); }\n";

  @TempDir static Path shared;
  @TempDir Path folder;

  private static Path java8;
  private static List<Path> gameAndLoopsmith;
  private static Path dozing;
  private static Path recording;
  private static String unshrunkOutput;

  @BeforeAll
  static void playUnshrunk() throws Exception {
    java8 = Machine.jdk(8);
    Path game = jarOf("shrunk", shared.resolve("game.jar"));
    dozing = jarOf("dozing", shared.resolve("plugins/dozing.jar"));
    gameAndLoopsmith = new ArrayList<>(List.of(game));
    for (String jar : Jars.TODAY.runtime().split(File.pathSeparator, -1)) {
      gameAndLoopsmith.add(Path.of(jar));
    }
    recording = shared.resolve("unshrunk.replay");
    unshrunkOutput = play(java8, Jars.path(withNativePlugin().toArray()), recording);
    assertThat(unshrunkOutput)
        .containsPattern("(?s)Played to (\\d+), with 2 snapshots.*Replayed to \\1\n")
        .contains(
            "Went back to [75, 75] 150 75 75 true false 75 7 75\n",
            "Left out [101, 101, 101, 101, 101, 101, 101] 101\n",
            "Verifying found 1\n",
            "Rolled back to [106, 6] 10\n")
        .contains("can be found: true", "the failures []")
        .contains("dozing works: true", "native works: true");
  }

  @Test
  void theNewestJavaPlaysTheSameWithNoWarning() throws Exception {
    // The native plugin is not asked for, since on this Java it needs a flag to be silent.
    String output =
        Program.run(
            Jars.TODAY.java(
                Machine.jdk(25),
                gameAndLoopsmith.get(0),
                "game.Maze",
                folder.resolve("newest.replay").toString(),
                recording.toString()));
    assertThat(output.split("Found ", -1)[0]).isEqualTo(unshrunkOutput.split("Found ", -1)[0]);
  }

  @Test
  void afterR8TheGamePlaysAsBefore() throws Exception {
    Path shrunk = folder.resolve("shrunk.jar");
    assertThat(r8(withNativePlugin(), "--classfile", "--output", shrunk.toString())).isEmpty();
    assertPlaysAsBefore(shrunk);
  }

  @Test
  void afterProGuardTheGamePlaysAsBefore() throws Exception {
    String version = System.getProperty("loopsmith.version");
    Files.copy(
        Machine.PLUGINS.resolve("native/loop-wait-native.jar"),
        folder.resolve("loop-wait-native-" + version + ".jar"));
    String includes = Manual.block(Manual.BUILDS, "-include");

    assertThat(new Shrinkers(folder, GAMES_OWN_RULE).proGuard(withNativePlugin(), includes))
        .doesNotContain("Warning");
    assertPlaysAsBefore(folder.resolve("shrunk.jar"));
  }

  @Test
  void anAndroidReleaseBuildHasNoWarningAndKeepsThePlugin() throws Exception {
    List<Path> jars = new ArrayList<>(gameAndLoopsmith);
    jars.add(dozing);
    Path app = folder.resolve("app.zip");
    // Java 8's classes stand in for Android's, three of which R8's own code for close() names.
    Files.writeString(folder.resolve("android.pro"), "-dontwarn android.**");
    assertThat(
            r8(
                jars,
                "--min-api",
                "26",
                "--pg-conf",
                "android.pro",
                "--pg-map-output",
                "app.map",
                "--output",
                app.toString()))
        .isEmpty();
    assertThat(entriesOf(app))
        .contains("classes.dex", "META-INF/services/dev.loopsmith.spi.WaitStrategyProvider");
    // R8 merges classes only for Android, and would put these into classes that are left out.
    assertThat(Files.readString(folder.resolve("app.map")))
        .contains("\ngame.Rewinder$Coins -> ", "\ngame.Rewinder$Lives -> ");
  }

  @Test
  void afterR8ALibrarysClassesAreStillKnown() throws Exception {
    Path gdx = Jars.holding("com.badlogic.gdx.Gdx");
    Path classes =
        Jars.TODAY.compile(
            "shrunk-gdx",
            folder.resolve("classes"),
            "--release",
            "8",
            "-cp",
            Jars.path(Jars.TODAY.runtime(), gdx));
    List<Path> jars = new ArrayList<>(gameAndLoopsmith);
    jars.set(0, Jars.jar(classes, folder.resolve("game.jar")));
    jars.add(gdx);
    Files.writeString(folder.resolve("gdx.pro"), "-dontwarn com.badlogic.**");
    r8(jars, "--pg-conf", "gdx.pro", "--classfile", "--output", "shrunk.jar");
    List<String> peers =
        Program.run(
                new ProcessBuilder(java8 + "/bin/java", "-cp", "shrunk.jar", "game.Maze")
                    .directory(folder.toFile()))
            .lines()
            .toList();
    assertThat(peers)
        .containsExactly(peers.get(0), peers.get(0))
        .first()
        .asString()
        .startsWith("x = 50, ");
  }

  private void assertPlaysAsBefore(Path shrunk) throws Exception {
    assertThat(entriesOf(shrunk))
        .as("obfuscated, and without what the game does not use")
        .noneMatch(name -> name.matches(".*(Turn|Mood|Engine|Binder)\\.class"));

    Path onJava8 = folder.resolve("shrunk.replay");
    assertThat(play(java8, shrunk.toString(), onJava8)).isEqualTo(unshrunkOutput);
    assertThat(withoutBlockFrames(onJava8)).isEqualTo(withoutBlockFrames(recording));

    Path flight = folder.resolve("flight.jfr");
    assertThat(
            play(
                Machine.jdk(17),
                shrunk.toString(),
                folder.resolve("newer.replay"),
                "-XX:StartFlightRecording:settings=none,+dev.loopsmith.Interval#enabled=true,filename="
                    + flight))
        .endsWith(unshrunkOutput);
    assertThat(RecordingFile.readAllEvents(flight))
        .filteredOn(event -> event.getEventType().getName().equals("dev.loopsmith.Interval"))
        .first()
        .satisfies(
            event -> {
              assertThat(event.getString("loop")).isEqualTo("MazeLoop");
              assertThat(event.getDouble("updatesPerSecond")).isBetween(59.0, 61.0);
              assertThat(event.getFields()).map(ValueDescriptor::getLabel).contains("1% Low");
            });
  }

  /** Where a block ends depends on real time, since one is written four times a second. */
  private static byte[] withoutBlockFrames(Path file) throws Exception {
    ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file));
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    content.write(in.array(), 0, SIGNATURE_BYTES);
    in.position(SIGNATURE_BYTES);
    while (in.hasRemaining()) {
      int length = in.getInt();
      content.write(in.array(), in.position(), length);
      in.position(in.position() + length + Integer.BYTES);
    }
    return content.toByteArray();
  }

  private static Path jarOf(String resources, Path jar) throws Exception {
    return Jars.jar(
        Jars.TODAY.compile(resources, shared.resolve(resources), "--release", "8"), jar);
  }

  private static List<Path> withNativePlugin() throws Exception {
    List<Path> jars = new ArrayList<>(gameAndLoopsmith);
    jars.addAll(Machine.childrenOf(Machine.PLUGINS.resolve("native")));
    return jars;
  }

  /** Records a game, replays the unshrunk game's recording, and waits with both plugins. */
  private static String play(Path jdk, String classPath, Path recordTo, String... jvmOptions)
      throws Exception {
    List<String> command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
    command.addAll(List.of(jvmOptions));
    command.addAll(List.of("-Dloopsmith.plugins=" + dozing.getParent(), "-cp", classPath));
    command.addAll(
        List.of("game.Maze", recordTo.toString(), recording.toString(), "dozing", "native"));
    return Program.run(new ProcessBuilder(command));
  }

  private String r8(List<Path> jars, String... options) throws Exception {
    return new Shrinkers(folder, GAMES_OWN_RULE).r8(jars, options);
  }

  private static List<String> entriesOf(Path archive) throws Exception {
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }
}
