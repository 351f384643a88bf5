package dev.loopsmith.match;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the text of an invite into an internet address, in a family that both sides have. */
final class Addresses {
  /** What a socket can hear. */
  enum Family {
    BOTH("IPv4 and IPv6"),
    IPV4("IPv4"),
    IPV6("IPv6");

    private final String words;

    Family(String words) {
      this.words = words;
    }

    boolean has(InetAddress address) {
      return this == BOTH || (this == IPV4) == (address instanceof Inet4Address);
    }
  }

  private static final Pattern FORM =
      Pattern.compile("(\\[[0-9a-fA-F:.]+(?:%[\\w.-]+)?]|[\\w.-]+):(\\d{1,5})");

  private Addresses() {}

  static Family familyOf(SocketAddress local) {
    InetAddress address =
        local instanceof InetSocketAddress ? ((InetSocketAddress) local).getAddress() : null;
    if (address instanceof Inet4Address) {
      return Family.IPV4;
    }
    return address == null || address.isAnyLocalAddress() ? Family.BOTH : Family.IPV6;
  }

  /** A name is not looked up, since it may mean something only outside this network. */
  static void checkForInvite(String hostAndPort, Family family) {
    String host = split(hostAndPort).group(1);
    if (host.startsWith("[") || host.matches("\\d+(\\.\\d+){3}")) {
      resolve(hostAndPort, family);
    }
  }

  static InetSocketAddress resolve(String hostAndPort, Family family) {
    Matcher parts = split(hostAndPort);
    InetAddress[] found;
    try {
      found = InetAddress.getAllByName(parts.group(1));
    } catch (UnknownHostException unknown) {
      throw new IllegalArgumentException(
          "The host "
              + parts.group(1)
              + " cannot be found. Check its name, and this machine's connection",
          unknown);
    }
    for (InetAddress address : found) {
      if (address.isAnyLocalAddress()) {
        throw new IllegalArgumentException(
            hostAndPort
                + " is an address to listen at, and not one to send to. Invite with the host's name or its own address");
      } else if (family.has(address)) {
        return new InetSocketAddress(address, Integer.parseInt(parts.group(2)));
      }
    }
    String other = family == Family.IPV4 ? "IPv6" : "IPv4";
    throw new IllegalArgumentException(
        hostAndPort
            + " is an "
            + other
            + " address, but the match's socket has only "
            + family.words
            + ". Use one family on both sides");
  }

  private static Matcher split(String hostAndPort) {
    Matcher parts = FORM.matcher(hostAndPort);
    if (!parts.matches()
        || Integer.parseInt(parts.group(2)) < 1
        || Integer.parseInt(parts.group(2)) > 65_535) {
      throw notAnAddress(hostAndPort);
    }
    return parts;
  }

  static IllegalArgumentException notAnAddress(String text) {
    return new IllegalArgumentException(
        '"'
            + text
            + "\" is not a host and a port from 1 to 65535, such as example.org:7700 or [2001:db8::1]:7700");
  }
}
