package dev.loopsmith.integration;

import java.util.List;

/** Keys that share a code, by X11's numbers. Given a name, xdotool may press a modifier too. */
final class TwinKeys {
  static final List<String> SHIFT = List.of("50", "62");
  static final List<String> CONTROL = List.of("37", "105");
  static final List<String> ENTER = List.of("36", "104");
  static final List<String> HOME = List.of("110", "79");

  private static final String A = "38";

  private TwinKeys() {}

  /** Returns the words for xdotool that hold both, and tap A between the two releases. */
  static String[] overlapping(List<String> twins) {
    return "keydown %1$s keydown %2$s keyup %1$s key %3$s keyup %2$s"
        .formatted(twins.get(0), twins.get(1), A)
        .split(" ");
  }
}
