package dev.loopsmith.examples.duel.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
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

  private final Mac mac;

  public Secret(String secret) {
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

  synchronized byte[] seal(byte[] body) {
    return ByteBuffer.allocate(body.length + MAC_BYTES).put(body).put(mac.doFinal(body)).array();
  }

  /** Returns what was sealed, or null if the MAC is not this secret's. */
  byte @Nullable [] open(byte[] datagram) {
    byte[] body = Arrays.copyOf(datagram, Math.max(0, datagram.length - MAC_BYTES));
    return MessageDigest.isEqual(seal(body), datagram) ? body : null;
  }
}
