package dev.loopsmith.runtime;

import dev.loopsmith.internal.Text;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.metrics.Durations;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.NumberedFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The system properties whose names begin with {@code loopsmith.}. An empty one is unset. */
final class SystemProperties {
  private SystemProperties() {}

  private static @Nullable String text(String name) {
    String value = System.getProperty("loopsmith." + name, "");
    return Text.strip(value).isEmpty() ? null : value;
  }

  static @Nullable Path path(String name) {
    String value = text(name);
    return value == null ? null : Facilities.getIfPresent(() -> Paths.get(value));
  }

  /** Returns the file that the next loop records to. */
  static @Nullable Path recording() {
    Path file = path("record");
    return file == null
        ? null
        : Facilities.getIfPresent(() -> NumberedFiles.nextByProperty("record", file));
  }

  /** Returns the file that the next loop replays: the one numbered for it, if there is one. */
  static @Nullable Path replay() {
    Path file = path("replay");
    return file == null ? null : Facilities.getIfPresent(() -> numberedIfThere(file));
  }

  private static Path numberedIfThere(Path file) {
    Path numbered = NumberedFiles.next("replay", file);
    return numbered != null && Files.exists(numbered) ? numbered : file;
  }

  static String waitStrategy(String otherwise) {
    String name = text("wait");
    return name == null ? otherwise : name;
  }

  static boolean usesPlugins() {
    return text("use") != null;
  }

  /** Returns the names as they were typed. Some may be blank. */
  static List<String> usedPlugins() {
    return Arrays.asList(System.getProperty("loopsmith.use", "").split(",", -1));
  }

  /** Returns 0 if it is unset. */
  static long stallMillis() {
    String value = text("stall");
    if (value == null) {
      return 0;
    }
    try {
      return Checks.atLeast("loopsmith.stall", Long.parseLong(Text.strip(value)), 1);
    } catch (NumberFormatException e) {
      throw Checks.refusal(
          "loopsmith.stall", '"' + value + '"', "a whole number of milliseconds, such as 100");
    }
  }

  static @Nullable Duration history() {
    String value = text("history");
    if (value == null) {
      return null;
    }
    String number = Text.strip(value);
    double seconds = number.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(number) : 0;
    if (seconds < 1e-9) {
      throw Checks.refusal(
          "loopsmith.history", '"' + value + '"', "a number of seconds above 0, such as 60");
    }
    return Durations.ofNanos(seconds * 1e9);
  }

  static boolean comparesState() {
    String value = text("compare");
    String word = value == null ? "state" : Text.strip(value);
    if (!word.equalsIgnoreCase("state") && !word.equalsIgnoreCase("checksums")) {
      throw Checks.refusal("loopsmith.compare", '"' + value + '"', "state or checksums");
    }
    return word.equalsIgnoreCase("state");
  }

  static boolean verifies() {
    String value = text("verify");
    String word = value == null ? "false" : Text.strip(value);
    if (!word.equalsIgnoreCase("true") && !word.equalsIgnoreCase("false")) {
      throw Checks.refusal("loopsmith.verify", '"' + value + '"', "true or false");
    }
    return Boolean.parseBoolean(word);
  }
}
