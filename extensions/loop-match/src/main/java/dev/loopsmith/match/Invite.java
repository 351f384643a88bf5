package dev.loopsmith.match;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The line that a host passes on. It ends with a check sum, so that a typing error shows at once.
 */
final class Invite {
  private static final String PREFIX = "loopsmith1:";
  private static final String ADDRESS = "[!-~]{1,300}";
  private static final Pattern FORM =
      Pattern.compile("(" + PREFIX + "(" + ADDRESS + ")/([0-2])([0-9a-f]{32}))([0-9a-f]{8})");

  /** Chat programs and editors also add spaces that do not break, and marks with no width. */
  private static final String BLANKS = "[\\s\\p{Z}\\p{Cf}]*";

  final String hostAndPort;
  final Addresses.Family family;
  final Secret secret;

  Invite(String hostAndPort, Addresses.Family family, Secret secret) {
    if (!hostAndPort.matches(ADDRESS)) {
      throw Addresses.notAnAddress(hostAndPort);
    }
    this.hostAndPort = hostAndPort;
    this.family = family;
    this.secret = secret;
  }

  /** Its messages never quote the text, which may hold most of a secret. */
  @SuppressWarnings("EnumOrdinal") // See toText.
  static Invite parse(String text) {
    String line =
        Objects.requireNonNull(
                text, "The invite is null. Pass the line that the host's invite() returned")
            .replaceFirst("^" + BLANKS, "")
            .replaceFirst(BLANKS + "$", "");
    Matcher parts = FORM.matcher(line);
    if (parts.matches() && checkSumOf(parts.group(1)).equals(parts.group(5))) {
      Addresses.Family family = Addresses.Family.values()[Integer.parseInt(parts.group(3))];
      return new Invite(parts.group(2), family, Secret.ofHex(parts.group(4)));
    }
    throw new IllegalArgumentException(
        line.startsWith(PREFIX)
            ? "The invite is mistyped or cut short. Copy the whole line from the host again"
            : "This is not an invite, or it is mistyped: one begins with "
                + PREFIX
                + " Copy the whole line from the host again");
  }

  @SuppressWarnings("EnumOrdinal") // The prefix changes if the order does.
  String toText() {
    String body = PREFIX + hostAndPort + "/" + family.ordinal() + secret.toHex();
    return body + checkSumOf(body);
  }

  private static String checkSumOf(String body) {
    CRC32 sum = new CRC32();
    sum.update(body.getBytes(US_ASCII));
    return String.format(Locale.ROOT, "%08x", sum.getValue());
  }
}
