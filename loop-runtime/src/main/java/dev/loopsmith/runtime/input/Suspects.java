package dev.loopsmith.runtime.input;

import dev.loopsmith.runtime.input.Release.Standing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the releases that make a game go back. If such a key is down in the restored game, making
 * its release up would take the game back for ever. {@link Release} has the rule for each one.
 */
final class Suspects {
  /**
   * The pointer's catching up, which is judged like a release. It and the buttons go by numbers
   * that no key's code has.
   */
  static final long MOVE = Long.MIN_VALUE;

  private final Map<Long, Release> releases = new LinkedHashMap<>();

  /** The latest tick that feeds have told of, until the game goes back. */
  private long tick = -1;

  // In ticks played, which never go back.
  private long now;
  private long jumpedAt;
  private long pressedAt = -1;
  private long lastDelayOfPress = -1;
  private long trialEndsAt;
  private long postponedAt = -1;

  static long button(int bit) {
    return MOVE + (bit & 0xFFFFFFFFL);
  }

  /** Takes note that a feed is giving inputs to this tick. */
  void beginTick(long number) {
    now += number == tick ? 0 : 1;
    tick = number;
  }

  void pressed(long which) {
    forget(which);
    pressedAt = now;
  }

  void forget(long which) {
    releases.remove(which);
  }

  void released(long which, Object input, boolean isMadeUp) {
    Release release = isMadeUp ? releases.get(which) : null;
    if (release == null) {
      release = new Release(input);
      releases.put(which, release);
    }
    release.sent(input, isMadeUp, now);
  }

  /** Returns whether this tick may make the release up. Suspects take turns. */
  boolean allows(long which) {
    Release release = releases.get(which);
    if (release == null || release.standing != Standing.SUSPECT) {
      return release == null || release.standing == Standing.FREE;
    } else if (now <= Math.max(jumpedAt + release.trialTicks(), trialEndsAt)) {
      postponedAt = now;
      return false;
    }
    trialEndsAt = now + release.trialTicks();
    return true;
  }

  /** Returns whether a release that this tick was refused is only waiting for its turn. */
  boolean isAnyPostponed() {
    return postponedAt == now;
  }

  Standing standingOf(long which) {
    Release release = releases.get(which);
    return release == null ? Standing.FREE : release.standing;
  }

  boolean wasMadeUp(long which) {
    Release release = releases.get(which);
    return release != null && release.isMadeUp;
  }

  /** Blames the release that hooks are getting, unless the input has several. */
  void askedToGoBack(@Nullable Object delivering) {
    List<Release> told = new ArrayList<>();
    for (Map.Entry<Long, Release> entry : releases.entrySet()) {
      Release release = entry.getValue();
      if (release.isSentSinceJump()
          && (release.input == delivering || releasesKey(delivering, entry.getKey()))) {
        told.add(release);
      }
    }
    if (told.size() == 1) {
      told.get(0).standing = Standing.CAUGHT;
    }
  }

  /** A key with a location is released by two inputs. */
  private static boolean releasesKey(@Nullable Object input, long which) {
    if (input instanceof KeyChange) {
      return !((KeyChange) input).down() && ((KeyChange) input).code() == which;
    }
    return input instanceof LocatedKeyChange
        && !((LocatedKeyChange) input).down()
        && ((LocatedKeyChange) input).code() == which;
  }

  /**
   * Judges each release by a jump.
   *
   * @param byTheGame false if the jump may well have been asked for from outside
   */
  void wentBack(boolean byTheGame) {
    if (now == jumpedAt) {
      return;
    }
    boolean keepsTimeWithPress = now - pressedAt == lastDelayOfPress;
    boolean anyMadeUp = false;
    boolean anyOnTrial = false;
    for (Release release : releases.values()) {
      anyMadeUp |= release.isMadeUpSinceJump() && release != releases.get(MOVE);
      anyOnTrial |= release.isMadeUpSinceJump() && release.standing == Standing.SUSPECT;
    }
    boolean suspectsMadeUp = false;
    for (Release release : releases.values()) {
      if (!release.isSentSinceJump()) {
        release.jumpedWithoutIt(anyOnTrial, anyMadeUp);
      } else if (release.followedByJump(now, pressedAt, keepsTimeWithPress, byTheGame)) {
        release.suspect();
        suspectsMadeUp |= release.isMadeUp;
      }
    }
    for (Release release : releases.values()) {
      // Those that were made up together are tried together, so that one round finds the cause.
      if (suspectsMadeUp && release.isMadeUpSinceJump()) {
        release.suspect();
      }
      release.beginAfterJump();
    }
    lastDelayOfPress = now - pressedAt;
    jumpedAt = now;
    trialEndsAt = now;
    tick = -1;
  }
}
