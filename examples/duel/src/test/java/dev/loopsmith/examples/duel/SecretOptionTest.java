package dev.loopsmith.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.examples.duel.net.Secret;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretOptionTest {
  private static final String TEXT = "correct horse battery";

  @TempDir Path folder;

  @Test
  void aByteOrderMarkAndLineEndsDoNotCount() throws IOException {
    for (byte[] saved :
        List.of(
            (TEXT + "\n").getBytes(StandardCharsets.UTF_8),
            ("\uFEFF" + TEXT + " \r\n\r\n").getBytes(StandardCharsets.UTF_8))) {
      assertThat(SecretOption.read(Files.write(folder.resolve("secret"), saved))).isEqualTo(TEXT);
    }
  }

  @Test
  void aFileInUtf16OrAFolderIsNamed() throws IOException {
    Path wide = Files.writeString(folder.resolve("secret"), TEXT, StandardCharsets.UTF_16);
    assertThatThrownBy(() -> SecretOption.read(wide)).hasMessageEndingWith("Save it as UTF-8");
    assertThatThrownBy(() -> SecretOption.read(folder)).hasMessageContaining("no such file");
  }

  @Test
  void oneThatIsWeakOrMayDifferUnseenIsRefused() {
    for (String text :
        List.of("", "fifteen letters", TEXT + "\n" + TEXT, TEXT + "é", TEXT.repeat(20))) {
      assertThatThrownBy(() -> new Secret(text)).hasMessageContaining("one line of 16 to 256");
    }
  }
}
