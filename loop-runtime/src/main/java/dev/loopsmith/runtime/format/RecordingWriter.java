package dev.loopsmith.runtime.format;

import java.nio.channels.WritableByteChannel;

/** Encodes a recording's entries. Only those that have been committed can reach the file. */
public final class RecordingWriter {
  private final GameTypes types;
  private final BlockWriter blocks;
  private final Bytes entries = new Bytes();
  private long wholeNanos;
  private int ownInputs;

  /** Starts a recording on a channel, which it will close. */
  public RecordingWriter(GameTypes types, String fileName, WritableByteChannel file) {
    this.types = types;
    blocks = new BlockWriter(fileName, file, types.header().toBytes().toArray());
  }

  /** Adds a tick, in the fewest bytes that give its end back exactly. */
  public void tick(double startNanos, double endNanos, double stepNanos) {
    ownInputs = 0;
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

  /** Notes an input that a tick sent. Its place matters only if a recorded one follows it. */
  public void ownInput() {
    ownInputs++;
  }

  public void input(Object input) {
    for (; ownInputs > 0; ownInputs--) {
      entries.put(Event.Type.OWN_INPUT.code);
    }
    entries.put(Event.Type.INPUT.code);
    types.writeInput(input, entries);
  }

  public void sums(int[] sums) {
    entries.put(Event.Type.SUMS.code);
    for (int sum : sums) {
      entries.bits(sum, Short.BYTES);
    }
  }

  public void rate(int stepsBefore, double perSecond) {
    entries.put(Event.Type.RATE.code);
    entries.number(stepsBefore);
    entries.real(perSecond);
  }

  public void end(int stepsBefore) {
    ownInputs = 0;
    entries.put(Event.Type.END.code);
    entries.number(stepsBefore);
  }

  public void commit() {
    blocks.add(entries);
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
