package dev.loopsmith.match;

import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** HMAC-SHA256 under one key. */
final class Signer {
  private static final String ALGORITHM = "HmacSHA256";

  private final Mac mac;

  Signer(byte[] key) {
    try {
      mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(key, ALGORITHM));
    } catch (GeneralSecurityException absent) {
      throw new IllegalStateException("Every JDK has " + ALGORITHM, absent);
    }
  }

  byte[] sign(byte[] bytes, int length) {
    mac.update(bytes, 0, length);
    return mac.doFinal();
  }
}
