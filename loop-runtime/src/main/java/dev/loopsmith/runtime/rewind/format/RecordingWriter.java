package dev.loopsmith.runtime.rewind.format;

import java.nio.channels.WritableByteChannel;
import java.util.function.Supplier;

/**
 * Encodes a recording's entries, on the loop's thread. A tick or the end reaches the file only with
 * all its inputs, once it is committed.
 */
public final class RecordingWriter {
  private final GameTypes types;
  private final BlockWriter blocks;
  private final Bytes entries = new Bytes();
  private long wholeNanos;

  /** Starts a recording on a channel, which it will close. A game that does not fit opens none. */
  public RecordingWriter(GameTypes types, String fileName, Supplier<WritableByteChannel> file) {
    this.types = types;
    byte[] header = types.header().toBytes();
    blocks = new BlockWriter(fileName, file.get(), header, types.header().rates()[0]);
  }

  /** Counts an instant at which only other rates step. */
  public void step() {
    blocks.step();
  }

  /** Adds a tick, in the fewest bytes that give its end back exactly. */
  public void tick(double startNanos, double endNanos, double stepNanos) {
    blocks.takeSteps();
    long nanos = (long) (endNanos - startNanos);
    if (!types.header().isMeasured() || startNanos + stepNanos == endNanos) {
      entries.put(Event.Type.TICK.code);
    } else if (startNanos + (double) nanos == endNanos) {
      entries.put(Event.Type.LONGER_TICK.code);
      entries.signed(nanos - wholeNanos);
      wholeNanos = nanos;
    } else {
      entries.put(Event.Type.TICK_UNTIL.code);
      entries.real(endNanos);
    }
  }

  public void ownInput() {
    entries.put(Event.Type.OWN_INPUT.code);
  }

  public void input(int player, Object input) {
    if (player == 0) {
      entries.put(Event.Type.INPUT.code);
    } else {
      entries.put(Event.PLAYERS_INPUT);
      entries.put(player);
    }
    types.writeInput(input, entries);
  }

  public void end() {
    entries.put(Event.Type.END.code);
    entries.number(blocks.takeSteps());
  }

  public void commit() {
    blocks.add(entries);
    entries.clear();
  }

  public void sums(int[] sums) {
    entries.put(Event.Type.SUMS.code);
    for (int sum : sums) {
      entries.bits(sum, Short.BYTES);
    }
    commit();
  }

  /** Adds the checksum of the whole state after the last tick. */
  public void state(long checksum) {
    entries.put(Event.Type.STATE.code);
    entries.bits(checksum, Integer.BYTES);
    commit();
  }

  public void rate(double perSecond) {
    blocks.addRate(perSecond);
  }

  /** Adds a jump to a tick: by a seek of a moment, or for -1, by the game's own restore. */
  public void jump(long moment, long tick, double startNanos, double perSecond) {
    entries.number(moment + 1);
    entries.number(tick);
    entries.real(startNanos);
    blocks.addJump(entries, perSecond);
    entries.clear();
  }

  /** Writes nothing beyond what has been committed, and says why. */
  public void abandon(String reason) {
    blocks.abandon(reason);
  }

  public boolean isOpen() {
    return blocks.isOpen();
  }

  public void close() {
    blocks.close();
  }
}
