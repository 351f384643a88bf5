package dev.loopsmith.runtime.format;

import dev.loopsmith.runtime.platform.Log;
import dev.loopsmith.runtime.platform.Watchdog;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayDeque;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Gathers entries into blocks, and writes them on a thread of its own, so no frame waits for the
 * disk. Once something cannot be written nothing more is taken, so the file has no hole.
 */
final class BlockWriter {
  private static final int BYTES_PER_BLOCK = 32 << 10;
  private static final int MOST_WAITING_BYTES = 8 << 20;
  private static final long NANOS_BETWEEN_WRITES = 250_000_000;
  private static final long PATIENCE_MILLIS = 2000;

  private final String fileName;
  private final Thread thread;
  private final ArrayDeque<byte[]> waiting = new ArrayDeque<>();
  private final Bytes filling = new Bytes();
  private int waitingBytes;
  private volatile boolean open = true;

  BlockWriter(String fileName, WritableByteChannel file, byte[] header) {
    this.fileName = fileName;
    waiting.add(header);
    waitingBytes = header.length;
    thread = Watchdog.daemon("loopsmith-record", () -> writeUntilClosed(file));
    thread.start();
  }

  boolean isOpen() {
    return open;
  }

  /** Adds entries that must not be parted. */
  synchronized void add(Bytes entries) {
    if (open && filling.size() + entries.size() > BYTES_PER_BLOCK) {
      seal();
      LockSupport.unpark(thread);
      if (waitingBytes > MOST_WAITING_BYTES) {
        abandon("the disk is too slow");
      }
    }
    if (open) {
      filling.put(entries);
    }
  }

  private synchronized void seal() {
    if (filling.size() > 0) {
      waiting.add(filling.toArray());
      waitingBytes += filling.size();
      filling.clear();
    }
  }

  private synchronized byte @Nullable [] take() {
    byte[] block = waiting.poll();
    waitingBytes -= block == null ? 0 : block.length;
    return block;
  }

  void abandon(String reason) {
    open = false;
    Log.warn("The recording " + fileName + " ends here, because " + reason + ". The game goes on");
  }

  private void writeUntilClosed(WritableByteChannel channel) {
    Blocks blocks = new Blocks();
    try (WritableByteChannel file = channel) {
      write(Blocks.signature(), file);
      for (boolean last = false; !last; ) {
        last = !open;
        seal();
        for (byte[] block = take(); block != null; block = take()) {
          write(blocks.frame(block), file);
        }
        if (open) {
          LockSupport.parkNanos(NANOS_BETWEEN_WRITES);
        }
      }
    } catch (IOException e) {
      abandon("it cannot be written: " + e.getMessage());
    }
  }

  private static void write(ByteBuffer bytes, WritableByteChannel file) throws IOException {
    while (bytes.hasRemaining()) {
      file.write(bytes);
    }
  }

  void close() {
    open = false;
    LockSupport.unpark(thread);
    try {
      thread.join(PATIENCE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (thread.isAlive()) {
      Log.warn(
          "The recording "
              + fileName
              + " is still being written, and will be cut short if the JVM exits now");
    }
  }
}
