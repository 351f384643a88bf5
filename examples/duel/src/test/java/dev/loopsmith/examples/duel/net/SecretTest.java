package dev.loopsmith.examples.duel.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretTest {
  private static final String TEXT = "correct horse battery";
  private static final byte[] BODY = {1, 2, 3};

  @TempDir Path folder;

  @Test
  void aFileWorksHoweverAnEditorSavedIt() throws IOException {
    byte[] sealed = new Secret(TEXT).seal(BODY);
    for (byte[] saved :
        List.of(
            (TEXT + "\n").getBytes(StandardCharsets.UTF_8),
            ("\uFEFF" + TEXT + " \r\n\r\n").getBytes(StandardCharsets.UTF_8),
            ("\uFEFF" + TEXT + "\r\n").getBytes(StandardCharsets.UTF_16LE),
            ("\uFEFF" + TEXT).getBytes(StandardCharsets.UTF_16BE))) {
      assertThat(Secret.read(Files.write(folder.resolve("secret"), saved)).open(sealed))
          .isEqualTo(BODY);
    }
    assertThat(new Secret(TEXT + "!").open(sealed)).isNull();
  }

  @Test
  void oneThatIsWeakOrMayDifferUnseenIsRefused() {
    for (String text :
        List.of("", "fifteen letters", TEXT + "\n" + TEXT, TEXT + "é", TEXT.repeat(20))) {
      assertThatThrownBy(() -> new Secret(text)).hasMessageContaining("one line of 16 to 256");
    }
  }
}
