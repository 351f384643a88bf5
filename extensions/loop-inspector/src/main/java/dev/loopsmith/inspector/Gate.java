package dev.loopsmith.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Keeps out other users of the machine by a token, and other sites by Host and Origin. */
final class Gate {
  static final String HOST = "127.0.0.1";

  private final String prefix = "/" + UUID.randomUUID().toString().replace("-", "");
  private final List<String> hosts;

  Gate(int port) {
    String suffix = port == 80 ? "" : ":" + port;
    hosts = Arrays.asList(HOST + suffix, "localhost" + suffix);
  }

  String address() {
    return "http://" + hosts.get(0) + prefix + "/";
  }

  /** Returns the path after the token, or null if the request is refused. */
  @Nullable String admit(HttpExchange exchange) {
    List<String> host = exchange.getRequestHeaders().get("Host");
    List<String> origins = exchange.getRequestHeaders().get("Origin");
    String path = exchange.getRequestURI().getRawPath();
    if (host == null
        || host.size() != 1
        || !hosts.contains(host.get(0))
        || (origins != null && !origins.stream().allMatch(("http://" + host.get(0))::equals))) {
      return null;
    }
    int end = path.indexOf('/', 1) < 0 ? path.length() : path.indexOf('/', 1);
    return MessageDigest.isEqual(prefix.getBytes(UTF_8), path.substring(0, end).getBytes(UTF_8))
        ? path.substring(end)
        : null;
  }
}
