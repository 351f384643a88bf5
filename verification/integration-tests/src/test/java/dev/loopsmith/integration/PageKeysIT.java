package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's lines for a browser's keys. A press is "+" and its code, and a release "-". */
@Tag("full")
class PageKeysIT {
  private static final String MAIN = "dev.loopsmith.examples.breakout.KeyLog";
  private static final int PAGE_COLOUR = 0x204060;
  private static final Pattern CHANGE = Pattern.compile("CONSOLE.* \"([+-]\\d+)\"");

  @TempDir static Path classes;
  private static Project project;

  @BeforeAll
  static void compile() throws Exception {
    Machine.program("chromium");
    Jars.TODAY.compile(
        "page-keys",
        classes,
        "-Xlint:-processing",
        "-cp",
        Jars.path(
            Jars.TODAY.runtime(),
            Jars.holding("org.teavm.jso.JSObject"),
            Jars.holding("org.teavm.jso.dom.html.HTMLElement"),
            Jars.holding("org.teavm.interop.NoSideEffects")),
        Machine.CHECKOUT
            .resolve(
                "examples/breakout-web/src/main/java/dev/loopsmith/examples/breakout/PageKeys.java")
            .toString());
    assertThat(TeaVm.compile(classes, MAIN).problems()).isEmpty();
    project = new Project(classes, classes);
  }

  @Test
  void noKeySticksWhenItsReleaseIsKeptBack() throws Exception {
    project.write(
        "index.html",
        "<body><script src='%s.js'></script><script src='events.js'></script>".formatted(MAIN));
    assertThat(Chromium.bodyOf(project, "").lines())
        .contains(
            "menu: +37 -37",
            "no menu: +37",
            "drag: +37 -37",
            "list: +37 -37",
            "hidden: +37 -37",
            "command: +37 -37",
            "shortcut: +17 -17",
            "stopped: +37 -37",
            "keypad: +100 -100",
            "composed: +65 -65",
            "windows: +16 -16");
  }

  @Test
  void realTwinsAndARealContextMenu(@TempDir Path folder) throws Exception {
    project.write(
        "real.html",
        """
        <title>Keys</title>
        <body style="background: #%06x"><script src="%s.js"></script><script>
          main([]);
          setInterval(() => document.hasFocus() && console.info('Focused'), 500);
        </script>
        """
            .formatted(PAGE_COLOUR, MAIN));
    // Chromium's sandbox refuses root, and the page is our own.
    String command =
        """
        exec chromium $([ "$(id -u)" != 0 ] || echo --no-sandbox) --user-data-dir='%s' --no-first-run \\
          --disable-background-networking --disable-component-update --host-resolver-rules='MAP * ~NOTFOUND' \\
          --disable-gpu --enable-logging=stderr --app='%s'
        """
            .formatted(classes.resolve("real-profile"), classes.resolve("real.html").toUri());
    try (Display display = new Display(folder);
        Program browser = display.start(new ProcessBuilder("bash", "-c", command))) {
      Rectangle page =
          display.awaitBounds(
              browser, "the page", PAGE_COLOUR, Display.SCREEN, box -> box.width > 400);
      display.focus(browser, "Keys");
      browser.awaitOutput("Focused");
      for (List<String> twins : List.of(TwinKeys.SHIFT, TwinKeys.HOME, TwinKeys.ENTER)) {
        display.xdotool(TwinKeys.overlapping(twins));
      }
      display.xdotool("keydown", "Left");
      browser.await("the arrow", () -> changesIn(browser).contains("+37"));

      Rectangle underMenu = new Rectangle(page.x + 150, page.y + 120, 20, 20);
      display.xdotool("mousemove", "" + (page.x + 100), "" + (page.y + 100), "click", "3");
      browser.await("the menu", () -> display.boundsOf(PAGE_COLOUR, underMenu).isEmpty());
      display.xdotool("keyup", "Left", "key", "Escape");
      browser.await("the menu close", () -> !display.boundsOf(PAGE_COLOUR, underMenu).isEmpty());
      display.xdotool("key", "b");
      browser.await("the last key", () -> changesIn(browser).contains("-66"));
      // Chromium keeps back the release of the second Enter key.
      assertThat(changesIn(browser))
          .containsExactly(
              "+16 +65 -65 -16 +36 +65 -65 -36 +13 -13 +65 -65 +37 -37 +66 -66".split(" "));

      // It writes to its profile until it ends, which must not race the folder's clean-up.
      display.xdotool("key", "ctrl+w");
      browser.awaitExit(0);
    }
  }

  private static List<String> changesIn(Program browser) throws Exception {
    return CHANGE.matcher(browser.output()).results().map(found -> found.group(1)).toList();
  }
}
