package dev.loopsmith.integration;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.LoopBuilder;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.json.JSONArray;
import org.json.JSONObject;

/** A loop of this JVM that uses the dropped-in inspector. The test drives its frames. */
record Inspected(Loop loop, long number) implements AutoCloseable {
  static final long STEP_NANOS = 20_000_000;

  private static final AtomicReference<URI> ADDRESS = new AtomicReference<>();
  private static final Logger LOG = Logger.getLogger("dev.loopsmith");

  private static long count;

  static {
    LOG.addHandler(
        new Handler() {
          @Override
          public void publish(LogRecord line) {
            String[] parts = String.valueOf(line.getMessage()).split("The inspector is at ", -1);
            if (parts.length == 2 && !ADDRESS.compareAndSet(null, URI.create(parts[1]))) {
              throw new AssertionError("A second address was logged");
            }
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        });
  }

  static synchronized Inspected of(LoopBuilder<?> builder) {
    return new Inspected(
        builder.pluginDirectory(Machine.PLUGINS).use("inspector").build(), ++count);
  }

  static Inspected of(Aquarium game, UnaryOperator<LoopBuilder<AquariumLoop>> options) {
    return of(options.apply(AquariumLoop.builder(game).clock(game.clock)));
  }

  static URI address() {
    return ADDRESS.get();
  }

  void play(int frames) {
    for (int frame = 0; frame < frames; frame++) {
      loop.advance(STEP_NANOS);
    }
  }

  /** Asks what the page would, and returns the answer. */
  JSONObject ask(String question, String fields) throws IOException {
    String response = post(question, new JSONObject(fields).put("loop", number).toString());
    return new JSONObject(response.substring(response.indexOf("\r\n\r\n")));
  }

  JSONObject status() throws IOException {
    return ask("status", "{frame: 0, finding: 0, pins: {}}");
  }

  static JSONArray loops(String filter) throws IOException {
    return new Inspected(null, 0).ask("loops", "{filter: '" + filter + "'}").getJSONArray("rows");
  }

  static String post(String question, String body) throws IOException {
    return exchange(
        "POST " + address().getPath() + question,
        "Host: " + address().getAuthority() + "\r\nContent-Length: " + body.getBytes(UTF_8).length,
        body);
  }

  /** Returns the whole response. The JDK's clients would not send a Host or an Origin as given. */
  static String exchange(String request, String headers, String body) throws IOException {
    try (Socket socket = connect()) {
      String text = request + " HTTP/1.1\r\nConnection: close\r\n" + headers + "\r\n\r\n" + body;
      socket.getOutputStream().write(text.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  static Socket connect() throws IOException {
    return new Socket(address().getHost(), address().getPort());
  }

  @Override
  public void close() {
    loop.close();
  }
}
