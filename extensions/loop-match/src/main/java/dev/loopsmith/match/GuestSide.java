package dev.loopsmith.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.LoopState;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** A guest's frame: it hears the host, plays the log and sends its own inputs. */
final class GuestSide implements Side {
  private static final long PATIENCE_NANOS = SECONDS.toNanos(10);

  /** The host's last packets may come in any order. */
  private static final long NANOS_FOR_LAST_PACKETS = MILLISECONDS.toNanos(500);

  /** An input should reach the host this long before its tick's deadline. */
  private static final double MARGIN_MILLIS = 30;

  private final Loop loop;
  private final LoopRollback rollback;
  private final Board board;
  private final Caller caller;
  private final Playback playback;
  private final Pace pace;
  private final HostClock clock = new HostClock();
  private @Nullable OwnInputs own;
  private @Nullable Notice fresh;
  private @Nullable Trade trade;
  private @Nullable Farewell farewell;
  private long lastOffset;

  /** The match's clock when this side first heard that it runs, or NaN until then. */
  private double joinedTicks = Double.NaN;

  private boolean hasCaughtUp;
  private boolean isHostPaused;

  /** The last tick of the host's game, once that is over. */
  private long lastTick = Long.MAX_VALUE;

  private long overNanos;

  GuestSide(Loop loop, Board board, Caller caller) {
    this.loop = loop;
    this.board = board;
    this.caller = caller;
    rollback = loop.rollback();
    playback = new Playback(loop);
    pace = new Pace(loop);
  }

  @Override
  public void exchange(long elapsedNanos) {
    caller.receive(elapsedNanos, this::hear);
    board.silentNanos = caller.silentNanos();
    Link link = caller.link();
    if (trade != null) {
      trade(trade, elapsedNanos);
    } else if (farewell == null && caller.silentNanos() >= PATIENCE_NANOS) {
      board.end(
          new MatchEnd(
              MatchEnd.Cause.NO_ANSWER,
              link == null
                  ? "The host at "
                      + caller.hostName
                      + " does not answer. It has gone, or the invite is of an earlier match, or a firewall or router blocks its UDP port"
                  : "The host at "
                      + caller.hostName
                      + " has gone, or the line is down: nothing has been heard for 10 seconds. If it is still there, the same invite joins again"));
    } else if (link == null) {
      pace.setSpeed(0);
    } else if (board.isGameOver) {
      awaitComparison(link, elapsedNanos);
    } else if (!readLog(link.inbox.stream)) {
      board.end(Farewell.BAD_INPUT.toEnd());
    } else if (farewell != null) {
      playOut(link, farewell);
    } else {
      play(link, elapsedNanos);
    }
  }

  private void hear(Link link, Packet packet, long[] note) {
    if (packet.kind == Packet.MISMATCH && trade == null) {
      // The link's stream of inputs ends here, so this packet's piece is left to come again.
      trade = new Trade(link, loop, note[0], "the host", true);
      return;
    }
    boolean isNewest = link.take(packet);
    if (packet.kind == Packet.BYE) {
      farewell = Farewell.of(note[0]);
      lastOffset = note[1];
    } else if (packet.kind == Packet.PLAY && trade == null) {
      Notice notice = new Notice(note);
      fresh = isNewest ? notice : fresh;
      lastTick = notice.phase == Notice.OVER ? (long) notice.clock - 1 : lastTick;
      // Before any of the log is read, so that all of the seat's entries go one way.
      if (own == null && notice.player >= 0 && board.plays && playback.offset() == 0) {
        own =
            new OwnInputs(
                loop, notice.player, link.outbox.stream, notice.seatedAtOffset, playback.firstTick);
        board.player = notice.player;
      }
    }
  }

  private boolean readLog(ByteLog log) {
    try {
      playback.read(log, own);
      log.dropBefore(playback.offset());
      return true;
    } catch (IllegalArgumentException | RejectedExecutionException malformed) {
      return false;
    }
  }

  private void play(Link link, long elapsedNanos) {
    clock.pass(elapsedNanos, rollback.ticksPerSecond());
    if (fresh != null) {
      board.setPings(fresh.pings);
      isHostPaused = fresh.phase == Notice.PAUSED;
      if (Double.isNaN(joinedTicks) && fresh.phase != Notice.WAITING) {
        joinedTicks = fresh.clock;
      }
      clock.hear(fresh, link.pingMillis(), rollback.ticksPerSecond());
      fresh = null;
    }
    long tick = loop.time().tick();
    if (loop.state() == LoopState.PAUSED
        && tick > playback.firstTick
        && (double) tick <= joinedTicks) {
      // A tick from before it joined has paused it, and nobody here will see a reason to resume.
      loop.resume();
    }
    if (lastTick < Long.MAX_VALUE) {
      playClosedTicks();
    } else if (isHostPaused) {
      pace.runTo((long) clock.ticks());
      board.setState(MatchState.PAUSED);
    } else if (!Double.isNaN(joinedTicks)) {
      double target =
          clock.ticks() - (own == null ? pace.ticksToWatchBehind(link.pingMillis()) : 0);
      boolean isNear = pace.steer(target, playback.openTick(), elapsedNanos);
      hasCaughtUp |= isNear;
      board.setState(isNear ? MatchState.PLAYING : MatchState.CATCHING_UP);
    } else {
      pace.setSpeed(0);
    }
    if (own != null && hasCaughtUp) {
      own.send(clock.ticks(), delayNanos(link.pingMillis()), playback.openTick());
    }
    link.outbox.stream.dropBefore(link.outbox.acknowledged());
    sendPlay(link);
  }

  private void sendPlay(Link link) {
    link.send(
        Packet.PLAY,
        own == null ? 0 : own.urgentOffset(),
        Checksums.latest(rollback, playback.firstTick, lastTick));
  }

  /** The host answers the last checksum with its farewell, or with a mismatch. */
  private void awaitComparison(Link link, long elapsedNanos) {
    pace.setSpeed(0);
    sendPlay(link);
    overNanos += elapsedNanos;
    if (farewell != null || overNanos >= NANOS_TO_COMPARE) {
      boolean hostPlaysOn =
          farewell == null
              && fresh != null
              && fresh.phase == Notice.RUNNING
              && link.silentNanos() < NANOS_FOR_LAST_PACKETS;
      board.end(
          hostPlaysOn
              ? new MatchEnd(
                  MatchEnd.Cause.LEFT,
                  "A tick stopped this side's loop alone, so it has left the match")
              : MatchEnd.GAME_OVER);
    }
  }

  /** On a slow line the player's own inputs come later, and the others wait no longer. */
  private long delayNanos(double pingMillis) {
    double neededMillis = pingMillis / 2 + MARGIN_MILLIS - 1000 * Relay.DEADLINE_SECONDS;
    return Double.isNaN(pingMillis)
        ? board.inputDelayNanos
        : Math.max(board.inputDelayNanos, (long) (neededMillis * 1e6));
  }

  /** Even in a pause, since the game may end in one of them. */
  private void playClosedTicks() {
    loop.resume();
    pace.runTo(playback.openTick());
  }

  private void playOut(Link link, Farewell reason) {
    playClosedTicks();
    // The host sends on only as far as it hears that its log has come.
    link.send(Packet.PLAY, 0, 0, 0);
    boolean hasAll =
        link.inbox.stream.end() >= lastOffset || link.silentNanos() > NANOS_FOR_LAST_PACKETS;
    if (hasAll && rollback.finalTick() >= playback.openTick() - 1) {
      board.end(reason.toEnd());
    }
  }

  private void trade(Trade under, long elapsedNanos) {
    pace.setSpeed(0);
    under.exchange(elapsedNanos);
    if ((under.hasTheirs() && under.hasSentAll()) || under.isOverdue() || farewell != null) {
      endInMismatch(under);
    }
  }

  private void endInMismatch(Trade under) {
    String report = under.report();
    board.mismatch = report;
    board.end(new MatchEnd(MatchEnd.Cause.MISMATCH, report));
  }

  @Override
  public void leave(Farewell reason) {
    if (trade != null && board.ending() == null) {
      endInMismatch(trade);
    }
    Link link = caller.link();
    if (own != null && hasCaughtUp) {
      own.flush();
    }
    if (link != null) {
      link.sayFarewell(reason);
    }
  }
}
