package dev.loopsmith.examples.duel.net;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** What the players share, and the MAC that it puts on a packet. */
public final class Secret {
  static final int MAC_BYTES = 32;

  private static final String ALGORITHM = "HmacSHA256";
  private static final int MOST_FILE_BYTES = 4096;

  private final Mac mac;

  /** Ignores what editors add: a byte order mark, and white space at either end. */
  public Secret(String text) {
    String secret = text.replace("\uFEFF", "").strip();
    // Beyond ASCII, what looks the same on two machines may be different bytes.
    if (!secret.matches("[ -~]{16,256}")) {
      throw new IllegalArgumentException(
          "The secret must be one line of 16 to 256 printable ASCII characters");
    }
    try {
      mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(secret.getBytes(UTF_8), ALGORITHM));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has " + ALGORITHM, e);
    }
  }

  /** Reads UTF-8, or UTF-16 with a byte order mark, as Windows PowerShell writes it. */
  public static Secret read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_FILE_BYTES);
      boolean wide = bytes.length > 0 && (bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE);
      return new Secret(new String(bytes, wide ? UTF_16 : UTF_8));
    }
  }

  synchronized byte[] seal(byte[] body) {
    return ByteBuffer.allocate(body.length + MAC_BYTES).put(body).put(mac.doFinal(body)).array();
  }

  /** Returns what was sealed, or null if the MAC is not this secret's. */
  byte @Nullable [] open(byte[] datagram) {
    byte[] body = Arrays.copyOf(datagram, Math.max(0, datagram.length - MAC_BYTES));
    return MessageDigest.isEqual(seal(body), datagram) ? body : null;
  }
}
