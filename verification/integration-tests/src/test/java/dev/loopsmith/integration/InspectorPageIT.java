package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopState;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.spi.LoopProtocol;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Each panel of the inspector, in Chromium. Game time passes only where a test plays frames. */
@Tag("full")
class InspectorPageIT {
  private static Tab tab;

  private final Aquarium game = new Aquarium();
  private final List<Inspected> built = new ArrayList<>();
  private Inspected inspected;
  private Loop loop;

  @LoopConfig(name = "UntimedLoop", metrics = false)
  static final class Untimed {
    int count;

    @Update
    void update() {
      count++;
    }
  }

  @BeforeAll
  static void startChromium() {
    tab = new Tab();
  }

  @AfterAll
  static void stopChromium() {
    if (tab != null) {
      tab.close();
    }
  }

  @AfterEach
  void hadNoError() {
    tab.driver.get("about:blank");
    built.forEach(Inspected::close);
    assertThat(tab.errors()).isEmpty();
  }

  private void open(UnaryOperator<LoopBuilder<AquariumLoop>> options) {
    open(Inspected.of(game, options));
  }

  private void open(Inspected made) {
    inspected = made;
    loop = made.loop();
    built.add(made);
    tab.meanwhile = () -> loop.advance(0);
    tab.open(Inspected.address() + "#" + made.number());
    tab.awaitText("#name", " #" + made.number());
  }

  private void pause() {
    tab.find("#pause").click();
    tab.awaitExactly("#state", "Paused");
  }

  private static void pick(String select, String option) {
    tab.find(select).findElement(By.xpath("option[.='" + option + "']")).click();
  }

  @Test
  void chartsTheHooksAndNamesTheOneThatOverran() {
    open(builder -> builder);
    tab.meanwhile = () -> {};
    inspected.play(60);
    game.isClogged = true;
    inspected.play(1);

    tab.awaitExactly("#overruns tr", "Pump.pump Updates 1 50.0 ms");
    assertThat(tab.text("#parts tr"))
        .containsPattern("Aquarium.swim .* 1.0 ms")
        .containsPattern("Pump.pump .* 45.0 ms")
        .contains("Aquarium.draw 4.0 ms 4.0 ms");
    assertThat(tab.text("#percentiles tr")).contains("Rendering 4.0 ms 4.0 ms 4.0 ms 4.0 ms");
    assertThat(tab.text("#rates div"))
        .contains("frames/s %.1f".formatted(loop.metrics().framesPerSecond()));
    tab.await("each hook's colour in the chart", () -> paintedSwatches() >= 3);
  }

  @Test
  void showsTheFiguresOfAProtocolWhileThereAreAny() {
    Map<String, String> shown = new ConcurrentSkipListMap<>();
    LoopProtocol protocol =
        new LoopProtocol() {
          @Override
          public void exchange(Loop exchanging, long elapsedNanos) {}

          @Override
          public Map<String, String> figures() {
            return shown;
          }
        };
    open(builder -> builder.protocol(protocol));
    assertThat(tab.driver.findElement(By.id("match")).isDisplayed()).isFalse();

    shown.put("Player <b>1</b>", "42 ms");
    tab.awaitExactly("#match tr", "Player <b>1</b> 42 ms");
    assertThat(tab.find("#speed").isEnabled()).isFalse();
    assertThat(tab.text("#match h2")).isEqualToIgnoringCase("Match");

    shown.clear();
    tab.await("no table", () -> !tab.driver.findElement(By.id("match")).isDisplayed());
  }

  private static long paintedSwatches() {
    return (Long)
        tab.driver.executeScript(
            """
            const canvas = document.querySelector('#chart canvas');
            const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
            const painted = new Set(new Uint32Array(pixels.data.buffer));
            return [...document.querySelectorAll('#parts tr')]
              .map(row => row.style.getPropertyValue('--swatch').match(/\\w\\w/g).reverse().join(''))
              .filter(colour => painted.has(parseInt('ff' + colour, 16))).length
            """);
  }

  @Test
  void pausesStepsAndChangesTheSpeedAndTheWait() {
    open(builder -> builder);
    inspected.play(5);
    pause();
    inspected.play(5);
    assertThat(game.age).isEqualTo(15);

    tab.find("#step").click();
    tab.awaitExactly("#tick", "6");
    assertThat(game.age).isEqualTo(18);

    pick("#speed", "4×");
    tab.await("the speed", () -> loop.speed() == 4);
    pick("#wait", "halving");
    tab.await("the dropped-in strategy", () -> loop.waitStrategy().equals("halving"));

    tab.find("#pause").click();
    tab.awaitExactly("#state", "Running");
    inspected.play(1);
    assertThat(loop.time().tick()).isEqualTo(10);
  }

  @Test
  void scrubsTheHistoryAndPlaysOnFromThere() {
    open(builder -> builder.keepHistory(Duration.ofSeconds(10)));
    inspected.play(40);
    tab.awaitExactly("#latest", "40");

    tab.find("#scrub").sendKeys(Keys.HOME);
    tab.awaitExactly("#tick", "0");
    tab.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, ",");
    tab.awaitText("#tree .row", "age 6 int");
    tab.await("the last seek", () -> game.age == 6 && loop.state() == LoopState.PAUSED);
    assertThat(tab.text("#latest")).isEqualTo("40");

    tab.press(".", ".", ",", ".", ",", ",", " ");
    tab.awaitExactly("#state", "Running");
    inspected.play(5);
    tab.awaitExactly("#latest", "7");
    assertThat(game.age).isEqualTo(21);
  }

  @Test
  void scrubsAheadInAReplay(@TempDir Path folder) {
    Path file = folder.resolve("fish.replay");
    try (Inspected recorded = Inspected.of(new Aquarium(), builder -> builder.record(file))) {
      recorded.play(201);
    }
    open(builder -> builder.replay(file).keepHistory(Duration.ofSeconds(1)));
    tab.awaitExactly("#state", "Replaying");
    tab.awaitExactly("#latest", "200");

    tab.find("#scrub").click();
    tab.awaitExactly("#tick", "100");
    assertThat(game.age).isEqualTo(300);
  }

  @Test
  void showsTheStateWithItsChangesSizesAndOmissions() {
    game.extra = new SplittableRandom(1);
    open(builder -> builder);
    inspected.play(10);
    pause();
    tab.awaitText("#summary", "Before tick 10");
    tab.find("#step").click();
    tab.awaitText("#summary", "Before tick 11");

    assertThat(tab.text("#summary")).contains("changed in the last tick");
    assertThat(tab.text("#tree .changed .label").lines())
        .contains("fish", "age")
        .doesNotContain("capacity", "signs");
    assertThat(tab.text("#tree .row")).containsPattern("fish .*251 objects, [\\d.]+ kB");
    assertThat(tab.text("#tree .LEFT_OUT .label").lines()).contains("clock");
    assertThat(tab.text("#tree .REFUSED")).startsWith("extra refused: ").contains("loop.random()");
    tab.awaitText("#omissions-title", "1 refused");
    assertThat(tab.text("#no-history")).contains("once nothing in its state is refused");
    tab.find("#omissions-title").click();
    assertThat(tab.text("#omissions li")).contains("extra", "SplittableRandom", "clock");
  }

  @Test
  void opensALongListAHundredAtATime() {
    open(builder -> builder);
    tab.awaitText("#tree .row", "fish");
    assertThat(tab.text("#tree .label")).doesNotContain("[0]");

    tab.find("#tree .row[title^='fish']").click();
    tab.awaitExactly("#tree .PAGER", "150 more");
    tab.find("#tree .PAGER").click();
    tab.awaitExactly("#tree .PAGER", "100 before\n50 more");
    assertThat(tab.text("#tree .label")).contains("[100]", "[199]").doesNotContain("[99]", "[200]");
  }

  @Test
  void searchesAndPlotsAPinnedNumberByKeyboard() {
    open(builder -> builder);
    inspected.play(4);
    tab.press("/", "H[1].dep");
    tab.awaitExactly("#tree .row", "fish[1].depth 4 int");

    tab.press(Keys.ENTER, Keys.ENTER);
    tab.awaitExactly(".pin output", "4 before tick 4");
    inspected.play(20);
    tab.awaitExactly(".pin output", "24 before tick 24");

    new Actions(tab.driver).moveToElement(tab.find(".pin .u-over")).perform();
    tab.awaitExactly(".pin output", "14 before tick 14");
    tab.press(Keys.ENTER);
    tab.awaitExactly(".pin", "");
  }

  @Test
  void theGamesTextStaysText() {
    open(builder -> builder);
    tab.press("/", "signs");
    tab.awaitText("#tree .row", "signs");
    tab.await("the search", () -> tab.text("#tree .label").equals("signs"));
    tab.press(Keys.ENTER, Keys.ARROW_RIGHT);

    tab.awaitText("#tree .VALUE .text", Aquarium.MARKUP);
    assertThat(tab.text("#tree .VALUE .label")).contains(Aquarium.MARKUP);
    assertThat(tab.driver.findElements(By.tagName("img"))).isEmpty();
  }

  @Test
  void listsFindingsWithTheirLinesFromBeforeItWasOpened() {
    Inspected verified = Inspected.of(game, builder -> builder.verify(difference -> {}));
    game.cheats = true;
    verified.play(3);
    game.cheats = false;
    open(verified);

    tab.awaitText("#findings li", "outside a tick");
    assertThat(tab.text("#findings li code.bad")).matches("Aquarium\\.java:\\d+");
    tab.find("#findings button").click();
    tab.awaitExactly("#tree .label", "capacity");
  }

  @Test
  void choosesAmongManyLoops() {
    for (int each = 0; each < 60; each++) {
      built.add(Inspected.of(new Aquarium(), builder -> builder));
    }
    Inspected wanted = built.get(57);
    wanted.play(12);
    open(builder -> builder);

    tab.press("l");
    tab.awaitText("#loops-note", "50 of ");
    tab.press("#" + wanted.number());
    tab.await(
        "one loop", () -> tab.text("#loops button").equals("AquariumLoop #" + wanted.number()));
    tab.meanwhile = () -> wanted.loop().advance(0);
    tab.press(Keys.ENTER);

    tab.awaitExactly("#name", "AquariumLoop #" + wanted.number());
    tab.awaitText("#tree .row", "age 36 int");
    pause();
    assertThat(wanted.loop().state()).isEqualTo(LoopState.PAUSED);
    assertThat(loop.state()).isNotEqualTo(LoopState.PAUSED);
  }

  @Test
  void saysHowToTurnOnWhatIsOff() {
    open(Inspected.of(UntimedLoop.builder(new Untimed())));

    tab.awaitText("#tree .row", "count 0 int");
    assertThat(tab.text("body"))
        .contains("-Dloopsmith.history=30", "-Dloopsmith.verify=true", "Remove metrics = false");
  }

  @Test
  void showsTheStackOfAHungGame() throws Exception {
    Semaphore gate = new Semaphore(0);
    game.gate = gate;
    Inspected hung = Inspected.of(game, builder -> builder);
    built.add(hung);
    Thread thread = new Thread(() -> hung.play(1));
    thread.start();
    try {
      tab.meanwhile = () -> {};
      tab.open(Inspected.address() + "#" + hung.number());
      tab.awaitText("#stack", "Aquarium.swim(Aquarium.java:");
      assertThat(tab.text("#state")).isEqualTo("Hung");
    } finally {
      gate.release();
      thread.join();
    }
    tab.meanwhile = () -> hung.loop().advance(0);
    tab.awaitExactly("#hang", "");
  }

  @Test
  void namesTheFailureThatEndedALoop() {
    open(builder -> builder);
    loop.execute(
        () -> {
          throw new ArithmeticException("<b>Leak</b>");
        });
    assertThatThrownBy(() -> inspected.play(1)).isInstanceOf(ArithmeticException.class);

    tab.awaitText(
        "#failure", "java.lang.ArithmeticException: <b>Leak</b>, at " + getClass().getName());
  }

  @Test
  void aPauseKeepsTheSpikeInTheChartWhoseFramesTheKeysChoose() {
    open(builder -> builder);
    tab.awaitExactly("#state", "Running");
    tab.meanwhile = () -> {};
    inspected.play(3);
    game.isClogged = true;
    inspected.play(1);
    game.isClogged = false;
    loop.pause();
    tab.awaitExactly("#state", "Paused");
    inspected.play(400);
    loop.step(1);
    inspected.play(1);
    tab.awaitExactly("#tick", String.valueOf(loop.time().tick()));

    tab.find("#chart").sendKeys(Keys.ARROW_LEFT);
    tab.awaitText("#parts tr", "Pump.pump 45.0 ms 45.0 ms");
    assertThat(tab.text("#parts-column")).isEqualToIgnoringCase("Before tick 4");
  }

  @Test
  void aPlotHasNoLineOverTicksThatWereNotRead() {
    open(builder -> builder.keepHistory(Duration.ofSeconds(10)));
    inspected.play(40);
    tab.press("/", "H[1].dep");
    tab.awaitExactly("#tree .row", "fish[1].depth 40 int");
    tab.press(Keys.ENTER, Keys.ENTER);
    tab.awaitExactly(".pin output", "40 before tick 40");
    inspected.play(10);
    tab.awaitExactly(".pin output", "50 before tick 50");
    tab.find("#scrub").sendKeys(Keys.HOME);
    tab.awaitExactly(".pin output", "0 before tick 0");

    assertThat(List.of(hasLineAt(0.5), hasLineAt(0.9))).containsExactly(false, true);
  }

  /** Looks for a colour other than grey, at that share of the way across the plot. */
  private static boolean hasLineAt(double share) {
    return (Boolean)
        tab.driver.executeScript(
            """
            const canvas = document.querySelector('.pin canvas');
            const plot = document.querySelector('.pin .u-over');
            const x = plot.offsetLeft + arguments[0] * plot.offsetWidth;
            const { data } = canvas.getContext('2d').getImageData(x, 0, 1, canvas.height);
            return data.some((red, at) => at % 4 === 0 && data[at + 3] > 100 && data[at + 2] - red > 80)
            """,
            share);
  }

  @Test
  void keepsTheValuesWhileLiveIsOffThoughAnotherPageGoesOn() throws Exception {
    open(builder -> builder);
    tab.awaitText("#summary", "Before tick 0");
    tab.find("#live").click();
    tab.find("#search").sendKeys("age");
    tab.await("the search", () -> !tab.text("#tree .row").contains("capacity"));
    inspected.play(5);
    tab.await(
        "the other page's reading",
        () -> assertDoesNotThrow(() -> inspected.ask("tree", "{open: {}}")).getLong("tick") == 5);

    tab.press(Keys.ESCAPE, "capacity");
    tab.awaitText("#tree .row", "capacity 7");
    assertThat(tab.text("#summary")).startsWith("Before tick 0");
    tab.find("#live").click();
    tab.awaitText("#summary", "Before tick 5");
  }

  @Test
  void fitsHalfAScreen() {
    open(builder -> builder.keepHistory(Duration.ofSeconds(1)));
    inspected.play(10);
    tab.awaitText("#parts", "Pump.pump");
    Dimension whole = tab.driver.manage().window().getSize();
    try {
      tab.driver.manage().window().setSize(new Dimension(640, 900));
      assertThat(
              tab.driver.executeScript(
                  "return [innerWidth, document.documentElement.scrollWidth <= innerWidth]"))
          .isEqualTo(List.of(640L, true));
    } finally {
      tab.driver.manage().window().setSize(whole);
    }
  }

  @Test
  void showsAServerAndSaysWhenItsJvmHasEnded() throws Exception {
    tab.meanwhile = () -> {};
    List<String> options =
        List.of("-Dloopsmith.plugins=" + Machine.PLUGINS, "-Dloopsmith.use=inspector");
    try (Program server =
        new Program(Program.example("room-server", options, "--rooms", "3", "--port", "0"))) {
      tab.open(server.awaitOutput("http://127.0.0.1:\\d+/\\w{32}/").group());
      tab.awaitExactly("#loop-count", "of 4 loops");
      tab.awaitText("#summary", "Before tick");
    }
    tab.awaitExactly("#ended", "The game has ended.");
    assertThat(tab.find("#pause").isEnabled()).isFalse();
    assertThat(tab.text("#tree .row")).isNotEmpty();
    tab.driver.get("about:blank");
    assertThat(tab.errors()).allMatch(error -> error.contains("net::ERR_"));
  }
}
