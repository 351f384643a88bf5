package dev.loopsmith.integration;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** A page in a headless Chromium that reaches only this machine, driven as a user drives it. */
final class Tab implements AutoCloseable {
  private static final long PATIENCE_NANOS = Duration.ofMinutes(1).toNanos();

  final ChromeDriver driver;

  /** Runs before each look at the page, to give a loop the frames that it needs to answer. */
  Runnable meanwhile = () -> {};

  Tab() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Machine.program("chromium").toFile())
            // Its sandbox refuses root, and the page is our own.
            .addArguments(
                "--headless",
                "--no-sandbox",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--window-size=1366,900");
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(Machine.program("chromedriver").toFile())
                .build(),
            options);
  }

  void open(String address) {
    driver.get("about:blank");
    driver.get(address);
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** Returns a line for each element that is shown, with single spaces between its texts. */
  String text(String selector) {
    return (String)
        driver.executeScript(
            """
            return [...document.querySelectorAll(arguments[0])]
              .filter(each => each.checkVisibility())
              .map(each => each.innerText.replace(/\\s+/g, ' ').trim())
              .join('\\n')
            """,
            selector);
  }

  void awaitText(String selector, String expected) {
    await(selector + " to show " + expected, () -> text(selector).contains(expected));
  }

  void awaitExactly(String selector, String expected) {
    await(selector + " to be " + expected, () -> text(selector).equals(expected));
  }

  /** The time limit only keeps a failure from holding up the build. */
  void await(String what, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > PATIENCE_NANOS) {
        throw new AssertionError(
            "Waited in vain for " + what + ". The page shows:\n" + text("body") + "\n" + errors());
      }
      meanwhile.run();
      driver.executeAsyncScript("setTimeout(arguments[0], 30)");
    }
  }

  /** Returns the console's errors since the last call. */
  List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
