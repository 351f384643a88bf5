package dev.loopsmith.runtime.rewind.replay;

import dev.loopsmith.runtime.core.control.Inputs;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.platform.FileLocks;
import dev.loopsmith.runtime.rewind.format.Damage;
import dev.loopsmith.runtime.rewind.format.GameTypes;
import dev.loopsmith.runtime.rewind.format.RecordingWriter;
import dev.loopsmith.runtime.rewind.journal.Journal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Plays live, and writes down each entry of the log before any hook can hang on it. Under rollback,
 * it holds an entry back until its tick is final.
 */
public final class Recording extends Journal {
  /** What is to be written once a tick is final. */
  private static final class Held {
    final long tick;
    final Runnable writing;

    Held(long tick, Runnable writing) {
      this.tick = tick;
      this.writing = writing;
    }
  }

  private final RecordingWriter writer;
  private final Runnable stepWriting;
  private final GameTypes types;
  private final UnrecordedChanges unrecorded;

  private final int[] sums;
  private final ArrayDeque<Held> held = new ArrayDeque<>(0);
  private long settledTick = Long.MAX_VALUE;
  private double reachedNanos;

  /** Starts a recording in a new or empty file. */
  public Recording(Play play, Path file, GameTypes types) {
    super(play);
    if (!types.unrecordable().isEmpty()) {
      throw new IllegalStateException(
          "The game cannot be recorded: "
              + String.join("; ", types.unrecordable())
              + ". An input may be a primitive, a string or an enum, or a record, final class, sealed type, array or list of those");
    }
    this.types = types;
    unrecorded = new UnrecordedChanges(play);

    writer = new RecordingWriter(types, file.toString(), () -> create(file));
    stepWriting = writer::step;
    sums = new int[types.memberNames().size()];
    reachedNanos = grids.main().reachedNanos();
  }

  private static FileChannel create(Path path) {
    try {
      FileChannel file =
          FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (FileLocks.claim(file) && file.size() == 0) {
        return file;
      }
      file.close();
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The recording "
              + path
              + " cannot be written. Name a file in a folder that exists and that you may write to",
          e);
    }
    throw new UncheckedIOException(
        path
            + " has content or is being written, and a recording never overwrites. Name another file, or delete that one",
        new FileAlreadyExistsException(path.toString()));
  }

  @Override
  public void settle(long tick) {
    settledTick = tick;
    while (!held.isEmpty() && held.getFirst().tick <= tick) {
      held.removeFirst().writing.run();
    }
  }

  @Override
  public void madeFinal(long checksum) {
    if (writer.isOpen()) {
      writer.state(checksum);
    }
  }

  @Override
  public void dropFrom(long tick) {
    super.dropFrom(tick);
    unrecorded.wentBack();
    while (!held.isEmpty() && held.getLast().tick >= tick) {
      held.removeLast();
    }
  }

  /** What is written in every tick asks first, so as to make no garbage if it is final. */
  private void write(long tick, Runnable writing) {
    if (tick <= settledTick) {
      writing.run();
    } else {
      held.add(new Held(tick, writing));
    }
  }

  @Override
  public void rateChanged(double perSecond) {
    super.rateChanged(perSecond);
    write(grids.nextTick(), () -> writer.rate(perSecond));
  }

  @Override
  public void checkChange(String subject, String deed) {
    unrecorded.note(subject, deed);
  }

  @Override
  public void scenesChanged() {
    unrecorded.note("A part", "was replaced");
  }

  @Override
  public boolean isRecording() {
    return true;
  }

  @Override
  public void jumped(long toMoment) {
    super.jumped(toMoment);
    unrecorded.wentBack();
    reachedNanos = grids.main().reachedNanos();
    writer.jump(toMoment, grids.nextTick(), reachedNanos, grids.main().perSecond());
  }

  @Override
  public void instantEnded(boolean wasTick) {
    unrecorded.instantEnded();
  }

  @Override
  public boolean instantBegins(boolean isTick) {
    unrecorded.instantBegins();
    if (!isTick) {
      write(grids.nextTick(), stepWriting);
    }
    return super.instantBegins(isTick);
  }

  @Override
  public boolean givesInputs(long tick) {
    super.givesInputs(tick);
    double startNanos = reachedNanos;
    double endNanos = grids.main().reachedNanos();
    double stepNanos = grids.main().stepNanos();
    reachedNanos = endNanos;
    if (tick <= settledTick) {
      writeTick(tick, startNanos, endNanos, stepNanos, lastInputs);
    } else {
      List<Object> inputs = new ArrayList<>(lastInputs);
      write(tick, () -> writeTick(tick, startNanos, endNanos, stepNanos, inputs));
    }
    return true;
  }

  private void writeTick(
      long tick, double startNanos, double endNanos, double stepNanos, List<Object> inputs) {
    if (writer.isOpen()) {
      writer.tick(startNanos, endNanos, stepNanos);
      writeInputs(tick, inputs);
    }
  }

  @Override
  public boolean givesLastInputs(long tick, boolean isFit) {
    List<Object> inputs = isFit ? play.inputs.collect(tick) : Collections.emptyList();
    if (writer.isOpen()) {
      writer.end();
      if (!isFit) {
        writer.end();
      }
      writeInputs(tick, inputs);
    }
    return true;
  }

  private void writeInputs(long tick, List<Object> inputs) {
    try {
      for (int i = 0; i < inputs.size(); i++) {
        if (inputs.get(i) == Inputs.OWN) {
          writer.ownInput();
        } else if (inputs.get(i) == Inputs.PLAYER) {
          writer.input(Inputs.playerOf(inputs.get(i + 1)), inputs.get(i + 2));
          i += 2;
        } else {
          writer.input(0, inputs.get(i));
        }
      }
      writer.commit();
    } catch (RuntimeException failure) {
      writer.abandon("an input of tick " + tick + " cannot be recorded: " + failure);
    }
  }

  @Override
  public void tickEnds(long tick) {
    if (sums.length == 0 || !writer.isOpen()) {
      return;
    }
    try {
      for (int member = 0; member < sums.length; member++) {
        sums[member] = types.hashOf(member, tick);
      }
      if (tick <= settledTick) {
        writer.sums(sums);
      } else {
        int[] taken = sums.clone();
        write(tick, () -> writer.sums(taken));
      }
    } catch (Damage damage) {
      String reason = "a checksum of tick " + tick + " cannot be taken: " + damage.getMessage();
      write(tick, () -> writer.abandon(reason));
    } catch (Throwable thrown) {
      play.failures.handle(thrown);
    }
  }

  @Override
  public void loopEnded() {
    writer.close();
  }
}
