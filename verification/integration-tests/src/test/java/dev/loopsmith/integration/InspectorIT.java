package dev.loopsmith.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.runtime.ManualClock;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The inspector's server, from its jar in the plugin directory. */
class InspectorIT {
  private final Aquarium game = new Aquarium();
  private final Inspected inspected = Inspected.of(game, builder -> builder);
  private final URI address = Inspected.address();
  private final String ownHost = "Host: " + address.getAuthority();

  @AfterEach
  void close() {
    inspected.close();
  }

  @Test
  void servesItsPageAndItsChartsFromTheJar() throws Exception {
    assertThat(address.toString()).matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/");
    assertThat(get(address.getPath(), ownHost))
        .contains("200 OK", "default-src 'self'", "<title>Loopsmith inspector");
    assertThat(get(address.getPath() + "uPlot.iife.min.js", "Host: localhost:" + address.getPort()))
        .contains("200 OK", "text/javascript", "var uPlot");
    assertThat(get(address.getPath().replaceAll("/$", ""), ownHost))
        .contains("302", "Location: " + address.getPath());
  }

  @Test
  void refusesARequestWithoutTheToken() throws Exception {
    String token = address.getPath();
    for (String path :
        List.of("/", "/main.js", token.substring(0, 32) + "/", token.replaceAll("/$", "0/"))) {
      assertThat(get(path, ownHost)).as(path).startsWith("HTTP/1.1 403").doesNotContain(token);
    }
  }

  @Test
  void refusesAForeignHostOrOriginAndDoesNothing() throws Exception {
    inspected.play(1);
    String pause = "{loop: " + inspected.number() + ", command: pause}";
    for (String headers :
        List.of(
            "Host: example.org:" + address.getPort(),
            "Host: 127.0.0.1:1",
            "Accept: */*",
            ownHost + "\r\nOrigin: http://example.org",
            ownHost + "\r\nOrigin: http://127.0.0.1:1",
            ownHost + "\r\nOrigin: null")) {
      assertThat(control(headers, pause)).as(headers).startsWith("HTTP/1.1 403");
    }
    assertThat(inspected.loop().state()).isEqualTo(LoopState.RUNNING);

    control(ownHost + "\r\nOrigin: http://" + address.getAuthority(), pause);
    assertThat(inspected.loop().state()).isEqualTo(LoopState.PAUSED);
  }

  @Test
  void servesNoFileButThePages() throws Exception {
    for (String name : List.of("../Gate.class", "..%2fpage/main.js", "control", "missing.js")) {
      assertThat(get(address.getPath() + name, ownHost)).as(name).startsWith("HTTP/1.1 404");
    }
  }

  @Test
  void saysWhyItRefusesACommand() throws Exception {
    String loop = "{loop: " + inspected.number() + ", ";
    assertThat(Inspected.post("control", loop + "command: wait, value: nap}"))
        .contains("400", "nap", "halving");
    assertThat(Inspected.post("control", loop + "command: speed, value: '-1'}"))
        .contains("400", "speed");
    assertThat(Inspected.post("control", loop + "command: seek, value: 0}"))
        .contains("400", "no history");
    assertThat(Inspected.post("control", "{")).startsWith("HTTP/1.1 400");
    assertThat(inspected.loop().speed()).isEqualTo(1);
  }

  @Test
  void aBrowserThatStopsHoldsUpNeitherFramesNorOtherPages() throws Exception {
    inspected.status();
    inspected.play(1000);
    String body = "{loop: " + inspected.number() + ", frame: 0, finding: 0, pins: {}}";
    String request =
        "POST %sstatus HTTP/1.1\r\n%s\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(address.getPath(), ownHost, body.length(), body);
    try (Socket mute = Inspected.connect();
        Socket deaf = Inspected.connect()) {
      mute.getOutputStream().write("POST /".getBytes(UTF_8));
      // The answers are far more than the sockets' buffers hold.
      deaf.getOutputStream().write(request.repeat(200).getBytes(UTF_8));
      assertThat(deaf.getInputStream().read()).isEqualTo('H');
      inspected.play(2000);

      JSONArray rows = inspected.status().getJSONObject("frames").getJSONArray("rows");
      assertThat(rows.toList())
          .extracting(row -> ((Number) ((List<?>) row).get(0)).longValue())
          .isEqualTo(LongStream.rangeClosed(3000 - 1022, 3000).boxed().toList());
    }
  }

  @Test
  void aLoopThatGetsNoFramesIsGivenOneTaskInAll() throws Exception {
    for (int poll = 0; poll < 5; poll++) {
      inspected.ask("tree", "{open: {}}");
    }
    int[] run = {0};
    for (int task = 1; task < 10_000; task++) {
      inspected.loop().execute(() -> run[0]++);
    }
    inspected.play(1);
    assertThat(run[0]).isEqualTo(9_999);
  }

  @Test
  void countsOverrunsFromBeforeThePageWasOpened() throws Exception {
    inspected.play(5);
    game.isClogged = true;
    inspected.play(2);
    game.isClogged = false;
    inspected.play(5);

    assertThat(inspected.status().getJSONArray("overruns").toList())
        .containsExactly(
            new JSONObject(
                    "{cause: UPDATES, culprit: Pump.pump, count: 2, worstNanos: 50000000, lastTick: 7}")
                .toMap());
  }

  @Test
  void aSlowLoopIsHungOnlyAfterThreeOfItsOwnPeriods() throws Exception {
    Aquarium slow = new Aquarium();
    try (Inspected other = Inspected.of(slow, builder -> builder.framesPerSecond(0.1))) {
      other.play(1);
      slow.clock.advance(Duration.ofSeconds(20).toNanos());
      assertThat(other.status().keySet()).doesNotContain("hangNanos");
      slow.clock.advance(Duration.ofSeconds(20).toNanos());
      assertThat(other.status().keySet()).contains("hangNanos");
    }
  }

  @Test
  void doesNotBlameAHookForATask() throws Exception {
    ManualClock clock = game.clock;
    inspected.loop().execute(() -> clock.advance(Duration.ofMillis(30).toNanos()));
    inspected.play(1);

    JSONObject overrun = inspected.status().getJSONArray("overruns").getJSONObject(0);
    assertThat(overrun.toMap())
        .containsEntry("cause", "TASKS")
        .containsEntry("culprit", "Outside hooks");
  }

  @Test
  void keepsNoLoopAliveThatTheGameHasLetGoOf() throws Exception {
    Inspected other = Inspected.of(new Aquarium(), builder -> builder);
    other.play(3);
    String name = "AquariumLoop #" + other.number();
    assertThat(Inspected.loops(name).toList()).isNotEmpty();
    WeakReference<Object> loop = new WeakReference<>(other.loop());
    other = null;

    for (int tries = 0; tries < 50 && loop.get() != null; tries++) {
      System.gc();
    }
    assertThat(loop.get()).isNull();
  }

  @Test
  void logsOneAddressAndLetsTheJvmEnd() throws Exception {
    assertThat(Program.run(twoLoops())).containsOnlyOnce("The inspector is at http://127.0.0.1:");
  }

  @Test
  void aPortInUseIsNamedAndTheGameGoesOn() throws Exception {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertThat(Program.run(twoLoops("-Dloopsmith.inspector.port=" + taken.getLocalPort())))
          .containsOnlyOnce("cannot listen on port " + taken.getLocalPort())
          .contains("Played 2 loops");
    }
  }

  @Test
  @Tag("full")
  void aHeapWithNoRoomForACopyDoesNotEndTheGame() throws Exception {
    List<String> options =
        List.of("-Xmx120m", "-XX:+UseSerialGC", "-Dcheckout=" + Machine.CHECKOUT);
    ProcessBuilder builder = Jars.program(FullHeap.class, options);
    builder
        .command()
        .set(
            2,
            Jars.path(
                builder.command().get(2),
                Jars.holding(JSONObject.class.getName()),
                Jars.holding("org.opentest4j.TestAbortedException")));
    assertThat(Program.run(builder)).contains("no room for a copy", "RUNNING");
  }

  /** Asks for a state of 28 MB beside 70 MB of assets. */
  static final class FullHeap {
    public static void main(String[] args) throws Exception {
      byte[][] assets = new byte[70][1 << 20];
      Aquarium game = new Aquarium();
      game.extra = new byte[27][1 << 20];
      try (Inspected inspected = Inspected.of(game, builder -> builder)) {
        inspected.ask("tree", "{open: {}}");
        inspected.play(3);
        System.out.println(inspected.ask("tree", "{open: {}}") + " " + inspected.loop().state());
      } finally {
        Reference.reachabilityFence(assets);
      }
    }
  }

  @Test
  void aSearchIsNotCrowdedOutByWhatIsBelowAMatch() throws Exception {
    game.extra = List.of(List.of(Map.of("fishCaught", 1)));
    inspected.ask("tree", "{open: {}}");
    inspected.loop().advance(0);

    JSONArray rows = inspected.ask("tree", "{open: {}, search: FISH}").getJSONArray("rows");
    assertThat(rows.toList())
        .<Object>extracting(row -> ((Map<?, ?>) row).get("path"))
        .containsExactly("fish", "extra[0][0][\"fishCaught\"]");
  }

  /** Plays two loops, one after the other, and returns from main. */
  static final class TwoLoops {
    public static void main(String[] args) {
      for (int each = 0; each < 2; each++) {
        try (Loop loop = AquariumLoop.create(new Aquarium())) {
          loop.advance(Inspected.STEP_NANOS);
        }
      }
      System.out.println("Played 2 loops");
    }
  }

  private static ProcessBuilder twoLoops(String... options) {
    List<String> all = new ArrayList<>(List.of(options));
    all.addAll(List.of("-Dloopsmith.plugins=" + Machine.PLUGINS, "-Dloopsmith.use=inspector"));
    return Jars.program(TwoLoops.class, all);
  }

  private static String get(String path, String headers) throws Exception {
    return Inspected.exchange("GET " + path, headers, "");
  }

  private String control(String headers, String body) throws Exception {
    return Inspected.exchange(
        "POST " + address.getPath() + "control",
        headers + "\r\nContent-Length: " + body.length(),
        body);
  }
}
