package dev.loopsmith.examples.duel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopsmith.examples.duel.net.Secret;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Takes the secret from a file or the environment, since other users can read the arguments. */
final class SecretOption {
  private static final String VARIABLE = "DUEL_SECRET";
  private static final int MOST_FILE_BYTES = 4096;

  @Option(
      names = "--secret-file",
      paramLabel = "FILE",
      description = "Holds the shared secret; without it, " + VARIABLE + " does.")
  private @Nullable Path file;

  Secret secret() {
    String text = file == null ? System.getenv(VARIABLE) : read(file);
    if (text == null) {
      throw new IllegalArgumentException(
          "Both players need the same secret. Give it with --secret-file, or in " + VARIABLE);
    }
    try {
      return new Secret(text.strip());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage() + ". Change " + (file == null ? VARIABLE : file), e);
    }
  }

  static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      ByteBuffer bytes = ByteBuffer.wrap(in.readNBytes(MOST_FILE_BYTES));
      return UTF_8.newDecoder().decode(bytes).toString().replace("\uFEFF", "").strip();
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException(file + " is not UTF-8 text. Save it as UTF-8", e);
    } catch (IOException e) {
      String cause =
          Files.isRegularFile(file) ? e.toString() : "there is no such file. Check --secret-file";
      throw new IllegalArgumentException("Cannot read the secret from " + file + ": " + cause, e);
    }
  }
}
