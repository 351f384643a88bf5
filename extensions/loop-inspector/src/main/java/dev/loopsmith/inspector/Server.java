package dev.loopsmith.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import org.json.JSONException;
import org.json.JSONObject;
import org.json.JSONTokener;

/** Speaks HTTP: the page's files by GET, and its questions and commands as JSON by POST. */
final class Server {
  private static final int MOST_REQUEST_BYTES = 1 << 20;
  private static final String TEXT = "text/plain";

  private final Gate gate;
  private final Questions questions;

  private Server(Gate gate, Loops loops) {
    this.gate = gate;
    questions = new Questions(loops);
  }

  /** Listens for as long as the JVM lives, and returns the page's address. */
  @SuppressWarnings("AddressSelection") // It is one literal address, on purpose.
  static String start(int port, Loops loops) {
    HttpServer http;
    try {
      http = HttpServer.create(new InetSocketAddress(Gate.HOST, port), 0);
    } catch (IOException failure) {
      throw new UncheckedIOException(
          "The inspector cannot listen on port "
              + port
              + ". Unset loopsmith.inspector.port, and it takes a free one",
          failure);
    }
    Gate gate = new Gate(http.getAddress().getPort());
    Workers workers = new Workers();
    http.createContext("/", new Server(gate, loops)::serve);
    http.setExecutor(workers);
    // The server's own thread is a daemon only if the one that starts it is.
    CompletableFuture.runAsync(http::start, workers).join();
    workers.everySecond(loops::tidy);
    Workers.atExit(loops::awaitLastQuestions);
    return gate.address();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try {
      String path = gate.admit(exchange);
      if (path == null) {
        send(exchange, 403, TEXT, "Open the whole address that this run of the game logged.");
      } else if (path.isEmpty()) {
        exchange.getResponseHeaders().set("Location", exchange.getRequestURI().getRawPath() + "/");
        send(exchange, 302, TEXT, "The address ends with a slash.");
      } else if (exchange.getRequestMethod().equals("POST")) {
        answer(exchange, path.substring(1));
      } else {
        sendFile(exchange, path.equals("/") ? "index.html" : path.substring(1));
      }
    } finally {
      exchange.close();
    }
  }

  private static void sendFile(HttpExchange exchange, String name) throws IOException {
    String file = PageFiles.read(name);
    if (file == null) {
      send(exchange, 404, TEXT, "There is no such file.");
    } else {
      send(exchange, 200, PageFiles.typeOf(name), file);
    }
  }

  private void answer(HttpExchange exchange, String question) throws IOException {
    String length = exchange.getRequestHeaders().getFirst("Content-Length");
    if (length == null
        || exchange.getRequestHeaders().containsKey("Transfer-Encoding")
        || Long.parseLong(length) > MOST_REQUEST_BYTES) {
      send(exchange, 413, TEXT, "A request must give its length, which is at most 1 MB.");
      return;
    }
    try (InputStream body = exchange.getRequestBody()) {
      JSONObject request = new JSONObject(new JSONTokener(new InputStreamReader(body, UTF_8)));
      send(exchange, 200, "application/json", questions.answer(question, request).toString());
    } catch (JSONException
        | IllegalArgumentException
        | IllegalStateException
        | RejectedExecutionException refused) {
      send(exchange, 400, TEXT, String.valueOf(refused.getMessage()));
    } catch (RuntimeException bug) {
      send(exchange, 500, TEXT, "The inspector failed: " + bug);
    }
  }

  private static void send(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
    headers.set("X-Content-Type-Options", "nosniff");
    // Any stricter, and the browser would hide the page's own Origin from us too.
    headers.set("Referrer-Policy", "same-origin");
    headers.set("Cache-Control", "no-store");
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
    } else {
      byte[] bytes = body.getBytes(UTF_8);
      exchange.sendResponseHeaders(status, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }
}
