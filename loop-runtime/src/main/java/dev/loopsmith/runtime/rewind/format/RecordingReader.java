package dev.loopsmith.runtime.rewind.format;

import dev.loopsmith.runtime.core.platform.Log;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a recording, a block at a time. Where the file stops being whole, it ends with a warning.
 */
public final class RecordingReader implements Closeable {
  /** The longest frame that a clock can count, at the highest speed. */
  private static final double LONGEST_TICK_NANOS = 1e25;

  private final Path file;
  private final int version;
  private DataInputStream in;
  private Blocks blocks = new Blocks();
  private final Header header;
  private final Event event;
  private Cursor block = new Cursor(new byte[0]);

  /** The place before the present entry's block; null if the entry stands for a missing end. */
  private @Nullable Blocks beforeBlock;

  private Consumer<String> noteTaker = note -> {};
  private int entryStart;
  private boolean sawEnd;
  private boolean quiet;
  private long ticks;
  private long nextTick;
  private double stepNanos;
  private long wholeNanos;
  private double tickEndNanos;

  private RecordingReader(Path file, DataInputStream in) throws IOException {
    this.file = file;
    this.in = in;
    version = Blocks.readSignature(in);
    try {
      header = Header.read(new Cursor(blocks.read(in)), version);
    } catch (Damage damage) {
      throw new Damage("its header is damaged: " + damage.getMessage());
    }
    event = new Event(header, version);
    nextTick = header.firstTick();
    stepNanos = 1e9 / header.rates()[0];
    tickEndNanos = (double) header.firstTick() * stepNanos;
  }

  /**
   * Opens a file, and if a game is given, checks that it can replay it.
   *
   * @throws IllegalArgumentException with the cause, if it is no such recording
   */
  public static RecordingReader open(Path file, @Nullable GameTypes game) {
    try {
      DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)));
      try {
        RecordingReader reader = new RecordingReader(file, in);
        String objection = game == null ? null : reader.objectionOf(game);
        if (objection != null) {
          throw new Damage(objection + ". Replay it with the version of the game that made it");
        }
        return reader;
      } catch (IOException | RuntimeException failure) {
        in.close();
        throw failure;
      }
    } catch (Damage | EOFException refusal) {
      String reason =
          refusal instanceof Damage ? refusal.getMessage() : "it is cut short within its header";
      throw new IllegalArgumentException(file + " cannot be replayed: " + reason, refusal);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The recording " + file + " cannot be read. Check its path", e);
    }
  }

  /** Opens a file to look ahead in it, with no warning where it stops being whole. */
  public static RecordingReader openQuietly(Path file) {
    RecordingReader reader = open(file, null);
    reader.quiet = true;
    return reader;
  }

  private @Nullable String objectionOf(GameTypes game) {
    String objection = Compatibility.objection(game, header);
    if (objection != null) {
      return objection;
    }
    Set<String> untaken = Compatibility.untakenTypes(game, header);
    // A pipe cannot be read twice, so there the replay finds such an input as it comes to it.
    if (untaken.isEmpty() || !Files.isRegularFile(file)) {
      return null;
    }
    try (RecordingReader ahead = openQuietly(file)) {
      while (ahead.advance()) {
        if (ahead.event.type() == Event.Type.INPUT && untaken.contains(ahead.event.inputType())) {
          return Compatibility.objectionToInput(header.shape(ahead.event.inputType()));
        }
      }
    }
    return null;
  }

  public Path file() {
    return file;
  }

  public Header header() {
    return header;
  }

  public List<String> memberNames() {
    return header.members;
  }

  /** Returns the entry that {@link #advance} last read. */
  public Event event() {
    return event;
  }

  /** Returns how many ticks have been read. */
  public long ticks() {
    return ticks;
  }

  /** Returns the number of the tick after those that have been read. */
  public long nextTick() {
    return nextTick;
  }

  public boolean canJump() {
    return version > 1;
  }

  /** Returns what takes the reader back to the present entry. It holds none of the file. */
  public Runnable mark() {
    Blocks from = beforeBlock;
    int start = entryStart;
    boolean hadSeenEnd = sawEnd;
    long[] counts = {ticks, nextTick, wholeNanos};
    double[] times = {stepNanos, tickEndNanos};
    return () -> {
      readAgain(from, start);
      sawEnd = hadSeenEnd;
      ticks = counts[0];
      nextTick = counts[1];
      wholeNanos = counts[2];
      stepNanos = times[0];
      tickEndNanos = times[1];
    };
  }

  private void readAgain(@Nullable Blocks from, int start) {
    if (from == null) {
      endHere();
      return;
    }
    try {
      in.close();
      SeekableByteChannel channel = Files.newByteChannel(file);
      in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
      channel.position(from.offset());
      blocks = from.copy();
      loadBlock();
      block.moveTo(start);
      entryStart = start;
      event.read(block);
    } catch (Damage | IOException failure) {
      throw new IllegalStateException(
          "The recording "
              + file
              + " has changed or gone since it was opened, so the replay cannot go back in it. Start it again",
          failure);
    }
  }

  /** Returns the game time at which the last tick that was read ends. */
  public double tickEndNanos() {
    return tickEndNanos;
  }

  /** Sets what hears of the notes that {@link #advance} passes over. */
  public void onNote(Consumer<String> taker) {
    noteTaker = taker;
  }

  /**
   * Reads the next entry but for notes. If there is none, it returns false and the entry is an end.
   */
  public boolean advance() {
    try {
      while (block.hasMore() || (!sawEnd && loadBlock())) {
        entryStart = block.position();
        event.read(block);
        if (event.type() != Event.Type.NOTE) {
          follow();
          return true;
        }
        noteTaker.accept(event.note());
      }
    } catch (EOFException cut) {
      giveUp("was cut short");
    } catch (Damage | IOException failure) {
      giveUp("is damaged (" + failure.getMessage() + ")");
    }
    endHere();
    return false;
  }

  /** The whole block is read once first, so that none of a damaged one is played. */
  private boolean loadBlock() throws IOException {
    beforeBlock = blocks.copy();
    byte[] bytes = blocks.read(in);
    for (Cursor trial = new Cursor(bytes); trial.hasMore(); ) {
      event.read(trial);
    }
    block = new Cursor(bytes);
    return true;
  }

  private void follow() {
    sawEnd |= event.type() == Event.Type.END;
    if (event.type() == Event.Type.RATE) {
      stepNanos = 1e9 / event.perSecond();
    } else if (event.type() == Event.Type.JUMP) {
      stepNanos = 1e9 / event.perSecond();
      tickEndNanos = event.gameNanos();
      nextTick = event.tick();
    } else if (event.isTick()) {
      double endNanos = tickEndNanos + stepNanos;
      if (event.type() == Event.Type.LONGER_TICK) {
        wholeNanos += event.longerNanos();
        endNanos = tickEndNanos + (double) wholeNanos;
      } else if (event.type() == Event.Type.TICK_UNTIL) {
        endNanos = event.untilNanos();
      }
      Damage.unless(
          endNanos > tickEndNanos && endNanos - tickEndNanos <= LONGEST_TICK_NANOS,
          "a tick's length is out of range");
      tickEndNanos = endNanos;
      ticks++;
      nextTick++;
    }
  }

  /** Ends the recording here, with a warning. */
  public void giveUp(String fault) {
    if (!quiet) {
      Log.warn(
          "The recording " + file + " " + fault + ", and ends after " + ticks + " whole ticks");
    }
    // A seek may bring the reader here again.
    quiet = true;
    sawEnd = true;
    endHere();
  }

  private void endHere() {
    beforeBlock = null;
    block = new Cursor(new byte[0]);
    event.endHere();
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      Log.warn("The recording " + file + " failed to close", e);
    }
  }
}
