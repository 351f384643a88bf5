package dev.loopsmith.runtime.replay;

import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Failures;
import dev.loopsmith.runtime.format.GameTypes;
import dev.loopsmith.runtime.format.Header;
import dev.loopsmith.runtime.format.RecordingReader;
import dev.loopsmith.runtime.format.RecordingWriter;
import dev.loopsmith.runtime.frame.Journal;
import dev.loopsmith.runtime.ticks.Inputs;
import dev.loopsmith.runtime.time.Timeline;
import java.nio.file.Path;

/** An open recording, before the loop that writes or reads it is put together. */
public interface Tape {
  /** Returns how the loop is to start. */
  Header header();

  Journal journal(Timeline timeline, Controls controls, Inputs inputs, Failures failures);

  /** Opens a new or empty file for a game's recording. */
  static Tape forRecording(Path file, GameTypes types) {
    if (!types.unrecordable().isEmpty()) {
      throw new IllegalStateException(
          "The game cannot be recorded: "
              + String.join("; ", types.unrecordable())
              + ". An input may be a primitive, a string or an enum, or a record, sealed type, array or list of those");
    }
    RecordingWriter writer = new RecordingWriter(types, file.toString(), Recording.create(file));
    return new Tape() {
      @Override
      public Header header() {
        return types.header();
      }

      @Override
      public Journal journal(
          Timeline timeline, Controls controls, Inputs inputs, Failures failures) {
        return new Recording(writer, types, timeline, controls, inputs, failures);
      }
    };
  }

  static Tape forReplay(Path file, GameTypes types, Runnable stop) {
    RecordingReader reader = RecordingReader.open(file, types.header());
    return new Tape() {
      @Override
      public Header header() {
        return reader.header();
      }

      @Override
      public Journal journal(
          Timeline timeline, Controls controls, Inputs inputs, Failures failures) {
        return new Replay(reader, types, timeline, controls, inputs, failures, stop);
      }
    };
  }
}
