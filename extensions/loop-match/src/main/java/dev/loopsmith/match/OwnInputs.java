package dev.loopsmith.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;
import java.util.ArrayDeque;
import java.util.TreeSet;

/**
 * Sends this player's inputs, and predicts them until the host's log has them. If the host gives
 * one another tick, it is moved there.
 */
final class OwnInputs {
  static final long MOST_DELAY_NANOS = MILLISECONDS.toNanos(500);

  // Beyond these, inputs wait their turn.
  private static final int MOST_PREDICTED = 1000;
  private static final int MOST_PREDICTED_BYTES = Seat.BURST_BYTES;

  /** A loop that is further behind than this sends nothing until it has caught up. */
  private static final int MOST_TICKS_AHEAD = 4000;

  /** Over a longer gap, the inputs all go to its last tick. */
  private static final int MOST_TICKS_A_FRAME = 16;

  private static final class Placed {
    final Object input;
    final int bytes;
    long tick;

    Placed(Object input, int bytes, long tick) {
      this.input = input;
      this.bytes = bytes;
      this.tick = tick;
    }
  }

  final int player;
  private final Loop loop;
  private final LoopRollback rollback;
  private final ByteLog stream;
  private final long seatedAtOffset;
  private final ArrayDeque<byte[]> waiting = new ArrayDeque<>();
  private final ArrayDeque<Placed> predicted = new ArrayDeque<>();

  /** The seat's entries of the log, in ticks that the loop has not had confirmed. */
  private final ArrayDeque<Placed> ordered = new ArrayDeque<>();

  /** Those ticks in which the loop has an input of this seat's. */
  private final TreeSet<Long> submittedTicks = new TreeSet<>();

  private final HeldKeys keys = new HeldKeys();

  /** Keys that the host released as it took this player for gone, and that may still be down. */
  private final ArrayDeque<Object> releasedByHost = new ArrayDeque<>();

  private int predictedBytes;
  private boolean isWronglyPlaced;
  private long openTick;
  private long urgentOffset;

  OwnInputs(Loop loop, int player, ByteLog stream, long seatedAtOffset, long firstTick) {
    this.loop = loop;
    this.player = player;
    this.stream = stream;
    this.seatedAtOffset = seatedAtOffset;
    rollback = loop.rollback();
    openTick = firstTick;
  }

  long urgentOffset() {
    return urgentOffset;
  }

  /** Sends all up to the tick that is this delay beyond the match's clock. */
  void send(double clock, long delayNanos, long logOpenTick) {
    long delayTicks =
        Math.round(
            (double) Math.min(delayNanos, MOST_DELAY_NANOS) / 1e9 * rollback.ticksPerSecond());
    long last = Math.max(Math.max((long) clock, loop.time().tick()) + delayTicks, logOpenTick);
    if (last - loop.time().tick() > MOST_TICKS_AHEAD) {
      return;
    }
    long first = last - openTick > MOST_TICKS_A_FRAME ? last : Math.max(openTick, logOpenTick);
    Entry.close(stream, first - openTick);
    for (openTick = first; openTick <= last; openTick++) {
      if (waiting.isEmpty()) {
        waiting.addAll(rollback.takeSent(openTick));
      }
      while (!waiting.isEmpty()
          && predicted.size() < MOST_PREDICTED
          && predictedBytes < MOST_PREDICTED_BYTES) {
        sendOne(waiting.remove());
      }
      while (waiting.isEmpty() && !releasedByHost.isEmpty()) {
        Object press = keys.undo(releasedByHost.pop());
        if (press != null) {
          sendOne(rollback.codec().encode(press));
        }
      }
      Entry.close(stream, 1);
    }
  }

  /** Sends all that is left, once the loop has ended. */
  void flush() {
    waiting.addAll(rollback.takeSent(openTick));
    waiting.forEach(bytes -> Entry.add(stream, Entry.INPUT, 0, 0, bytes));
    waiting.clear();
  }

  private void sendOne(byte[] bytes) {
    Entry.add(stream, Entry.INPUT, 0, 0, bytes);
    urgentOffset = stream.end();
    Placed last = predicted.isEmpty() ? ordered.peekLast() : predicted.peekLast();
    // Decoded, so that it is the same object as on every other side.
    Placed input =
        new Placed(
            rollback.codec().decode(bytes),
            bytes.length,
            last == null ? openTick : Math.max(openTick, last.tick));
    keys.follow(input.input);
    releasedByHost.removeIf(release -> HeldKeys.overrules(input.input, release));
    predicted.add(input);
    predictedBytes += bytes.length;
    submit(input);
  }

  private void submit(Placed placed) {
    rollback.submit(player, placed.tick, placed.input);
    submittedTicks.add(placed.tick);
  }

  /** Takes an input that the log has for this seat, at this offset. */
  void hear(Entry entry, long offset, long tick, Object input) {
    boolean isEcho = entry.kind == Entry.INPUT || entry.kind == Entry.MOOT;
    Placed echoed = isEcho && offset >= seatedAtOffset ? predicted.poll() : null;
    predictedBytes -= echoed == null ? 0 : echoed.bytes;
    isWronglyPlaced |= echoed == null || echoed.tick != tick || entry.kind == Entry.MOOT;
    if (entry.kind != Entry.MOOT) {
      ordered.add(new Placed(input, 0, tick));
    }
    if (entry.kind == Entry.RELEASE
        && offset >= seatedAtOffset
        && predicted.stream().noneMatch(later -> HeldKeys.overrules(later.input, input))) {
      releasedByHost.push(input);
    }
  }

  /** Call it before the ticks before this one are confirmed. */
  void settleBefore(long logOpenTick) {
    if (isWronglyPlaced || (!predicted.isEmpty() && predicted.element().tick < logOpenTick)) {
      isWronglyPlaced = false;
      submittedTicks.forEach(tick -> rollback.withdraw(player, tick));
      submittedTicks.clear();
      ordered.forEach(this::submit);
      long earliest =
          ordered.isEmpty() ? logOpenTick : Math.max(logOpenTick, ordered.getLast().tick);
      for (Placed late : predicted) {
        late.tick = Math.max(late.tick, earliest);
        submit(late);
      }
    }
    submittedTicks.headSet(logOpenTick).clear();
    ordered.removeIf(placed -> placed.tick < logOpenTick);
  }
}
