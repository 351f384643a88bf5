package dev.loopsmith.examples.duel;

import dev.loopsmith.examples.duel.net.Secret;
import dev.loopsmith.examples.duel.net.Terms;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import picocli.CommandLine.Option;

/** The options of both commands that use the network. */
final class NetOptions {
  @Option(
      names = "--input-delay",
      paramLabel = "TICKS",
      defaultValue = "2",
      description = "Ticks from a press to its effect, 0 to 10.")
  private int inputDelay;

  @Option(
      names = "--window",
      paramLabel = "TICKS",
      defaultValue = "8",
      description = "The most ticks to predict, 0 to 30; 0 is lockstep.")
  private int window;

  @Option(
      names = "--recordings",
      paramLabel = "FOLDER",
      description = "Where a game is recorded, and kept after a mismatch.")
  private Path folder = Path.of(System.getProperty("java.io.tmpdir"));

  Side.Setup setup(int player, long build, Secret secret) {
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new IllegalArgumentException(
          folder + " is not a folder that can be written to. Choose another with --recordings");
    }
    Terms terms = new Terms(player, build, inputDelay, window);
    return new Side.Setup(terms, secret, folder, System::nanoTime, new SecureRandom()::nextLong);
  }
}
