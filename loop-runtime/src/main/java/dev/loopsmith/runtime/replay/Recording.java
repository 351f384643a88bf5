package dev.loopsmith.runtime.replay;

import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Failures;
import dev.loopsmith.runtime.format.Damage;
import dev.loopsmith.runtime.format.GameTypes;
import dev.loopsmith.runtime.format.RecordingWriter;
import dev.loopsmith.runtime.frame.Journal;
import dev.loopsmith.runtime.platform.FileLocks;
import dev.loopsmith.runtime.ticks.Inputs;
import dev.loopsmith.runtime.time.Timeline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Plays live, and writes down all that a replay cannot work out for itself. */
final class Recording implements Journal {
  private final RecordingWriter writer;
  private final GameTypes types;
  private final Timeline timeline;
  private final Controls controls;
  private final Inputs inputs;
  private final Failures failures;
  private final int[] sums;
  private double reachedNanos;

  /** The instants of other rates since the last tick or change of rate. */
  private int steps;

  private boolean ended;

  Recording(
      RecordingWriter writer,
      GameTypes types,
      Timeline timeline,
      Controls controls,
      Inputs inputs,
      Failures failures) {
    this.writer = writer;
    this.types = types;
    this.timeline = timeline;
    this.controls = controls;
    this.inputs = inputs;
    this.failures = failures;
    sums = new int[types.memberNames().size()];
    reachedNanos = timeline.main().reachedNanos();
  }

  static FileChannel create(Path path) {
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
  public boolean prepareInstant() {
    double perSecond = controls.updatesPerSecond();
    if (perSecond != timeline.main().perSecond()) {
      timeline.setUpdatesPerSecond(perSecond);
      if (writer.isOpen()) {
        writer.rate(steps, perSecond);
        writer.commit();
      }
      steps = 0;
    }
    return true;
  }

  @Override
  public void instantBegan(boolean tick) {
    steps = tick ? 0 : steps + 1;
    if (tick && writer.isOpen()) {
      writer.tick(reachedNanos, timeline.main().reachedNanos(), timeline.main().stepNanos());
      reachedNanos = timeline.main().reachedNanos();
    }
  }

  /** A tick is committed once its inputs are known, so the file has one that hangs or exits. */
  @Override
  public @Nullable Object nextInput(long tick) {
    Inputs.Entry entry = inputs.takeFor(tick);
    if (entry == null) {
      writer.commit();
      return null;
    }
    try {
      if (entry.isFromTick()) {
        writer.ownInput();
      } else if (writer.isOpen()) {
        writer.input(entry.input());
      }
    } catch (RuntimeException failure) {
      writer.abandon("an input of tick " + tick + " cannot be recorded: " + failure);
    }
    return entry.input();
  }

  @Override
  public void tickEnded(long tick) {
    if (sums.length == 0 || !writer.isOpen()) {
      return;
    }
    try {
      for (int member = 0; member < sums.length; member++) {
        sums[member] = types.hashOf(member, tick);
      }
      writer.sums(sums);
      writer.commit();
    } catch (Damage damage) {
      writer.abandon("a checksum of tick " + tick + " cannot be taken: " + damage.getMessage());
    } catch (Throwable thrown) {
      failures.handle(thrown);
    }
  }

  @Override
  public void ticksEnded() {
    if (!ended && writer.isOpen()) {
      writer.commit();
      writer.end(steps);
    }
    ended = true;
  }

  @Override
  public void close() {
    writer.commit();
    writer.close();
  }
}
