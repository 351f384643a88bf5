package dev.loopsmith.match;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Locale;

/** What an invite shares, and all that is worked out from it. */
final class Secret {
  static final SecureRandom RANDOM = new SecureRandom();

  private static final int BYTES = 16;

  // What a derived value is for, so that none can stand in for another.
  private static final int SEED = 0;
  private static final int TO_HOST = 1;
  private static final int TO_GUEST = 2;

  private final BigInteger value;

  private Secret(BigInteger value) {
    this.value = value;
  }

  static Secret random() {
    return new Secret(new BigInteger(Byte.SIZE * BYTES, RANDOM));
  }

  static Secret ofHex(String digits) {
    return new Secret(new BigInteger(digits, 16));
  }

  String toHex() {
    return String.format(Locale.ROOT, "%032x", value);
  }

  /** A recording shows the seed, and must not give the secret away. */
  long seed() {
    return ByteBuffer.wrap(derive(SEED, 0, 0)).getLong();
  }

  /** Returns the key of one direction, for one guest; with two zeros, that of greetings. */
  Signer signer(boolean isToHost, long id, long challenge) {
    return new Signer(derive(isToHost ? TO_HOST : TO_GUEST, id, challenge));
  }

  private byte[] derive(int purpose, long id, long challenge) {
    byte[] label = ByteBuffer.allocate(20).putInt(purpose).putLong(id).putLong(challenge).array();
    return new Signer(toHex().getBytes(US_ASCII)).sign(label, label.length);
  }
}
