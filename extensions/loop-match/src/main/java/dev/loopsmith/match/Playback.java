package dev.loopsmith.match;

import dev.loopsmith.InputCodec;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Gives the host's log to this side's loop, no faster than the loop can take it. */
final class Playback {
  private static final int MOST_TICKS_AHEAD = 4000;
  private static final int MOST_INPUTS_AHEAD = 3000;

  final long firstTick;
  private final Loop loop;
  private final LoopRollback rollback;
  private final InputCodec codec;

  /** The tick of each input that has been given and is not final. */
  private final PriorityQueue<Long> unsettled = new PriorityQueue<>();

  private long offset;
  private long openTick;

  Playback(Loop loop) {
    this.loop = loop;
    rollback = loop.rollback();
    codec = rollback.codec();
    firstTick = rollback.finalTick() + 1;
    openTick = firstTick;
  }

  long offset() {
    return offset;
  }

  /** Returns the first tick that is not confirmed. */
  long openTick() {
    return openTick;
  }

  /**
   * Reads on in the log.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  void read(ByteLog log, @Nullable OwnInputs own) {
    while (!unsettled.isEmpty() && unsettled.element() <= rollback.finalTick()) {
      unsettled.remove();
    }
    for (Entry entry;
        hasRoom() && (entry = Entry.at(log, offset)) != null;
        offset += entry.length()) {
      if (entry.kind == Entry.CLOSE) {
        openTick += entry.ticks;
      } else {
        give(entry, own);
      }
    }
    if (own != null) {
      own.settleBefore(openTick);
    }
    rollback.confirm(openTick - 1);
  }

  /** Only what is confirmed can become final and make room, so it never stops short of that. */
  private boolean hasRoom() {
    return openTick - 1 <= rollback.finalTick()
        || (openTick - loop.time().tick() < MOST_TICKS_AHEAD
            && unsettled.size() < MOST_INPUTS_AHEAD);
  }

  private void give(Entry entry, @Nullable OwnInputs own) {
    boolean isOfPresence = entry.kind == Entry.CAME || entry.kind == Entry.WENT;
    Object input =
        isOfPresence
            ? new PlayerChange(entry.player, entry.kind == Entry.CAME)
            : codec.decode(entry.input);
    if (!codec.takes(input)) {
      return;
    }
    long tick = openTick + entry.ticks;
    unsettled.add(tick);
    if (own != null && own.player == entry.player) {
      own.hear(entry, offset, tick, input);
    } else if (entry.kind != Entry.MOOT) {
      rollback.submit(entry.player, tick, input);
    }
  }
}
