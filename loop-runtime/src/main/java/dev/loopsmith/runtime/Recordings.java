package dev.loopsmith.runtime;

import dev.loopsmith.runtime.rewind.format.Event;
import dev.loopsmith.runtime.rewind.format.Printable;
import dev.loopsmith.runtime.rewind.format.RecordingReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Locale;

/** A program that prints a recording: its header, its inputs and notes by tick, and its length. */
public final class Recordings {
  private Recordings() {}

  /** Takes the file. Exits with 2 if the arguments are wrong or it is no recording. */
  public static void main(String[] args) {
    try {
      if (args.length != 1 || args[0].startsWith("-")) {
        throw new IllegalArgumentException("Usage: java dev.loopsmith.runtime.Recordings FILE");
      }
      print(Paths.get(args[0]), System.out);
    } catch (IllegalArgumentException | UncheckedIOException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  static void print(Path file, PrintStream out) {
    try (RecordingReader reader = RecordingReader.open(file, null)) {
      reader.header().print(line -> out.println(Printable.of(line)));
      reader.onNote(
          note -> out.println("Note before tick " + reader.nextTick() + ": " + Printable.of(note)));
      double perSecond = reader.header().rates()[0];
      double reachedNanos = reader.tickEndNanos();
      double playedNanos = 0;
      boolean ended = false;
      while (reader.advance()) {
        Event event = reader.event();
        long nextTick = reader.nextTick();
        playedNanos += event.isTick() ? reader.tickEndNanos() - reachedNanos : 0;
        reachedNanos = reader.tickEndNanos();
        ended |= event.type() == Event.Type.END;
        if (event.type() == Event.Type.INPUT) {
          out.print(ended ? "At the end" : "Tick " + (nextTick - 1));
          out.print(event.player() == 0 ? ": " : ", player " + event.player() + ": ");
          event.printInput(out);
          out.println();
        } else if (event.type() == Event.Type.JUMP) {
          perSecond = event.perSecond();
          out.println((event.soughtMoment() < 0 ? "Restores" : "Seeks") + " tick " + nextTick);
        } else if (event.type() == Event.Type.RATE && event.perSecond() != perSecond) {
          perSecond = event.perSecond();
          out.println("From tick " + nextTick + ": " + perSecond + " ticks a second");
        }
      }
      out.printf(Locale.ROOT, "Length: %d ticks, %.3f s%n", reader.ticks(), playedNanos / 1e9);
    }
  }
}
