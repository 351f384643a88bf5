package dev.loopsmith.examples.duel;

import dev.loopsmith.LoopRollback;
import dev.loopsmith.match.Match;
import java.util.StringJoiner;

/** What one side knows of its match. The player is that side's own, or -1. */
record Overlay(int player, String notice, String pings, String figures) {
  static final Overlay NONE = new Overlay(-1, "", "", "");

  private static final long MILLIS_BEFORE_A_WARNING = 750;

  static Overlay of(Match match, LoopRollback rollback) {
    StringJoiner pings = new StringJoiner("  ·  ", "ping  ", "").setEmptyValue("");
    for (int player = 0; player < match.seats(); player++) {
      if (match.isPresent(player) && match.pingMillis(player) > 0) {
        pings.add("P" + (player + 1) + " " + match.pingMillis(player) + " ms");
      }
    }
    String figures =
        "%s final ticks  ·  %s rollbacks  ·  %s packets refused"
            .formatted(rollback.finalTick() + 1, rollback.rollbacks(), match.droppedPackets());
    return new Overlay(match.player(), notice(match), pings.toString(), figures);
  }

  private static String notice(Match match) {
    if (match.ending() == null && match.silence().toMillis() > MILLIS_BEFORE_A_WARNING) {
      return "Nothing from the host for %.1f s".formatted(match.silence().toMillis() / 1000.0);
    }
    return switch (match.state()) {
      case WAITING ->
          match.seats() == 0 ? "Calling the host" : "Waiting for " + match.seats() + " players";
      case CATCHING_UP -> "Catching up";
      case PLAYING -> "";
      case PAUSED -> "The host has paused";
      case ENDED -> "The match has ended";
    };
  }
}
