package dev.loopsmith.runtime.rewind.format;

import dev.loopsmith.runtime.core.platform.Log;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayDeque;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Gathers entries into blocks, and has {@link WritingThreads} write them, so no frame waits for the
 * disk. Once something cannot be written nothing more is taken, so the file has no hole.
 */
final class BlockWriter {
  private static final int BYTES_PER_BLOCK = 32 << 10;
  private static final int MOST_WAITING_BYTES = 8 << 20;
  private static final long NANOS_BETWEEN_WRITES = 250_000_000;
  private static final long PATIENCE_MILLIS = 2000;

  private final String fileName;
  private final WritableByteChannel file;

  private final CountDownLatch closed = new CountDownLatch(1);

  /** Only the thread that is writing uses it. */
  private @Nullable Blocks blocks;

  private final ArrayDeque<byte[]> waiting = new ArrayDeque<>();
  private final Bytes filling = new Bytes();
  private final Bytes rateEntry = new Bytes();
  private int waitingBytes;
  private volatile boolean open = true;

  /** Whether a write is planned or under way. A recording with nothing to write has no thread. */
  private boolean planned;

  /** Whether that write is still waiting for its time. */
  private boolean delayed;

  private double perSecond;

  /** The instants of other rates since the last tick or rate, which no entry shows yet. */
  private long steps;

  BlockWriter(String fileName, WritableByteChannel file, byte[] header, double perSecond) {
    this.fileName = fileName;
    this.file = file;
    this.perSecond = perSecond;
    waiting.add(header);
    waitingBytes = header.length;
    planWrite(0);
  }

  boolean isOpen() {
    return open;
  }

  synchronized void step() {
    steps++;
    planWrite(NANOS_BETWEEN_WRITES);
  }

  /** Returns the steps that the next entry stands for. */
  synchronized long takeSteps() {
    long taken = steps;
    steps = 0;
    return taken;
  }

  synchronized void addRate(double newPerSecond) {
    addWithRate(Event.Type.RATE, null, newPerSecond);
  }

  /** Adds a jump, given the fields between its steps and its rate. */
  synchronized void addJump(Bytes fields, double newPerSecond) {
    addWithRate(Event.Type.JUMP, fields, newPerSecond);
  }

  private void addWithRate(Event.Type type, @Nullable Bytes fields, double newPerSecond) {
    perSecond = newPerSecond;
    rateEntry.clear();
    rateEntry.put(type.code);
    rateEntry.number(takeSteps());
    if (fields != null) {
      rateEntry.put(fields);
    }
    rateEntry.real(perSecond);
    add(rateEntry);
  }

  /** Adds entries that must not be parted. */
  synchronized void add(Bytes entries) {
    if (open && filling.size() + entries.size() > BYTES_PER_BLOCK) {
      seal();
      planWrite(0);
      if (waitingBytes > MOST_WAITING_BYTES) {
        abandon("the disk is too slow");
      }
    }
    if (open) {
      filling.put(entries);
      planWrite(NANOS_BETWEEN_WRITES);
    }
  }

  private synchronized void seal() {
    if (filling.size() > 0) {
      waiting.add(filling.toArray());
      waitingBytes += filling.size();
      filling.clear();
    }
  }

  /** A write that is planned is brought forward only if there is no time to lose. */
  private synchronized void planWrite(long delayNanos) {
    if (!planned) {
      planned = true;
      delayed = true;
      if (delayNanos > 0) {
        WritingThreads.after(delayNanos, this::startWrite);
      }
    }
    if (delayNanos == 0) {
      startWrite();
    }
  }

  private synchronized void startWrite() {
    if (delayed) {
      delayed = false;
      WritingThreads.write(this::write);
    }
  }

  void abandon(String reason) {
    open = false;
    Log.warn("The recording " + fileName + " ends here, because " + reason + ". The game goes on");
  }

  /** Writes what has gathered, and plans the next write if there is more by then. */
  private void write() {
    try {
      if (blocks == null) {
        blocks = new Blocks();
        write(Blocks.signature());
      }
      boolean last = gather();
      for (byte[] block = take(); block != null; block = take()) {
        write(blocks.frame(block));
      }
      if (!last) {
        planNext();
        return;
      }
    } catch (IOException e) {
      abandon("it cannot be written: " + e.getMessage());
    } catch (RuntimeException | Error e) {
      abandon("it cannot be written: " + e);
    }
    closeFile();
  }

  /** Returns whether nothing more will come. */
  private synchronized boolean gather() {
    if (steps > 0 && filling.size() == 0 && waiting.isEmpty()) {
      // One of them may hang. A change to the same rate is the entry that can count them.
      addRate(perSecond);
    }
    seal();
    return !open;
  }

  private synchronized byte @Nullable [] take() {
    byte[] block = waiting.poll();
    waitingBytes -= block == null ? 0 : block.length;
    return block;
  }

  private synchronized void planNext() {
    planned = false;
    if (!open || !waiting.isEmpty()) {
      planWrite(0);
    } else if (steps > 0 || filling.size() > 0) {
      planWrite(NANOS_BETWEEN_WRITES);
    }
  }

  private void write(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      file.write(bytes);
    }
  }

  private void closeFile() {
    try {
      file.close();
    } catch (IOException e) {
      Log.warn("The recording " + fileName + " failed to close, and may be cut short", e);
    } finally {
      closed.countDown();
    }
  }

  void close() {
    synchronized (this) {
      open = false;
      planWrite(0);
    }
    try {
      if (closed.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
        return;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    Log.warn(
        "The recording "
            + fileName
            + " is still being written, and will be cut short if the JVM exits now");
  }
}
