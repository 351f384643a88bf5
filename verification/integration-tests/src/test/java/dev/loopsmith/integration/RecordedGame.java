package dev.loopsmith.integration;

import java.util.List;
import java.util.stream.Stream;

/** Games among the test resources that use what one release added, and that record and replay. */
@SuppressWarnings("ImmutableEnumChecker") // The lists come from List.of.
enum RecordedGame {
  QUESTS(
      "0.2.0",
      "recorded",
      "Quests",
      List.of("Move[", "Shout[", "LEFT in", "coins", "drip", "leave 25", "think", "tick 110 "),
      List.of()),
  DIVES(
      "0.3.0",
      "rewinding",
      "Dives",
      List.of(
          "paused true",
          "at speed 0.25",
          "clicked true",
          "bite at",
          "loading tick 31",
          "chime",
          "banked",
          "differs: bubbles",
          "differs: camera"),
      List.of("watched 27", "sought 12", "checksums differ: true", " rollbacks of "));

  private final String since;
  final String resources;
  final String mainClass;

  /** What its output holds if it has used each feature. */
  final List<String> signs;

  /** The same for what a replay leaves out. */
  final List<String> liveSigns;

  RecordedGame(
      String since,
      String resources,
      String mainClass,
      List<String> signs,
      List<String> liveSigns) {
    this.since = since;
    this.resources = resources;
    this.mainClass = mainClass;
    this.signs = signs;
    this.liveSigns = liveSigns;
  }

  /** Returns those that a release can build. */
  static List<RecordedGame> of(Release release) {
    return Stream.of(values()).filter(game -> release.isAtLeast(game.since)).toList();
  }
}
