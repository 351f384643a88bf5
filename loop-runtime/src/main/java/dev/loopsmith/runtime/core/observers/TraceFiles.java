package dev.loopsmith.runtime.core.observers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.LoopListener;
import dev.loopsmith.runtime.core.platform.FileLocks;
import dev.loopsmith.runtime.core.platform.NumberedFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Hands out trace files, and keeps loops and JVMs from writing over each other's. */
public final class TraceFiles {
  private static final String PURPOSE = "trace";

  private static final long PATIENCE_MILLIS = 2000;

  private TraceFiles() {}

  /** Traces to this file; the second loop to ask for {@code a.json} gets {@code a-2.json}. */
  public static LoopListener named(String loopName, Path requested) {
    requireWritable(requested);
    return recorder(loopName, requested, NumberedFiles.next(PURPOSE, requested));
  }

  /** The same, for only the first loops that run. One that never does costs nothing. */
  public static LoopListener byProperty(String loopName, Path requested) {
    requireWritable(requested);
    return new LoopListener() {
      private @Nullable LoopListener trace;

      @Override
      public void onFrame(FrameTimings frame) {
        if (frame.number() == 1) {
          Path file = NumberedFiles.nextByProperty(PURPOSE, requested);
          trace = file == null ? null : recorder(loopName, requested, file);
        }
        if (trace != null) {
          trace.onFrame(frame);
        }
      }

      @Override
      public void onStop() {
        if (trace != null) {
          trace.onStop();
        }
      }
    };
  }

  private static LoopListener recorder(String loopName, Path requested, Path file) {
    return new TraceRecorder(
        loopName, file.toString(), () -> open(requested, file), PATIENCE_MILLIS);
  }

  private static void requireWritable(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (Files.exists(file)
        ? Files.isDirectory(file) || !Files.isWritable(file)
        : folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new UncheckedIOException(
          "The trace file "
              + file
              + " cannot be written. Name a file in a folder that exists and that you may write to",
          new FileSystemException(file.toString()));
    }
  }

  /** Passes over the files that another JVM is writing. */
  private static Writer open(Path requested, Path first) throws IOException {
    for (Path path = first; ; path = NumberedFiles.next(PURPOSE, requested)) {
      FileChannel file =
          FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (FileLocks.claim(file)) {
        Writer out = Channels.newWriter(file, UTF_8.name());
        if (file.size() > 0) {
          file.truncate(0);
        }
        return out;
      }
      file.close();
    }
  }
}
