package dev.loopsmith.runtime.observers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.LoopListener;
import dev.loopsmith.runtime.platform.FileLocks;
import dev.loopsmith.runtime.platform.Log;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Hands out trace files, and keeps loops and JVMs from writing over each other's. */
public final class TraceFiles {
  /** The system property reaches every loop of a JVM, and a server may have thousands. */
  static final int MOST_BY_PROPERTY = 16;

  private static final long PATIENCE_MILLIS = 2000;
  private static final Map<Path, Integer> USES = new ConcurrentHashMap<>();

  private TraceFiles() {}

  /** Traces to this file; the second loop to ask for {@code a.json} gets {@code a-2.json}. */
  public static LoopListener named(String loopName, Path requested) {
    requireWritable(requested);
    int use = nextUse(requested);
    return recorder(loopName, requested, use);
  }

  /** The same, for only the first loops that run. One that never does costs nothing. */
  public static LoopListener byProperty(String loopName, Path requested) {
    requireWritable(requested);
    return new LoopListener() {
      private @Nullable LoopListener trace;

      @Override
      public void onFrame(FrameTimings frame) {
        if (frame.number() == 1) {
          int use = nextUse(requested);
          if (use <= MOST_BY_PROPERTY) {
            trace = recorder(loopName, requested, use);
          } else if (use == MOST_BY_PROPERTY + 1) {
            Log.warn(
                "loopsmith.trace covers only the first "
                    + MOST_BY_PROPERTY
                    + " loops that run. For others, use the builder's traceFile");
          }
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

  private static LoopListener recorder(String loopName, Path requested, int use) {
    return new TraceRecorder(
        loopName, numbered(requested, use).toString(), () -> open(requested, use), PATIENCE_MILLIS);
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

  private static int nextUse(Path requested) {
    return USES.merge(requested.toAbsolutePath().normalize(), 1, Integer::sum);
  }

  /** Passes over the files that another JVM is writing. */
  private static Writer open(Path requested, int firstUse) throws IOException {
    for (int use = firstUse; ; use = nextUse(requested)) {
      FileChannel file =
          FileChannel.open(
              numbered(requested, use), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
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

  private static Path numbered(Path file, int use) {
    if (use == 1) {
      return file;
    }
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    return file.resolveSibling(name.substring(0, dot) + "-" + use + name.substring(dot));
  }
}
