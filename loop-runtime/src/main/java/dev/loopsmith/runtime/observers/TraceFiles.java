package dev.loopsmith.runtime.observers;

import dev.loopsmith.LoopListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Opens trace files, and keeps the loops of one JVM from writing over each other's. */
public final class TraceFiles {
  private static final long PATIENCE_MILLIS = 2000;
  private static final Map<Path, Integer> USES = new ConcurrentHashMap<>();

  private TraceFiles() {}

  /**
   * Starts a trace in this file; the second loop to ask for {@code a.json} gets {@code a-2.json}.
   */
  public static LoopListener open(String loopName, Path requested) {
    Path file =
        numbered(requested, USES.merge(requested.toAbsolutePath().normalize(), 1, Integer::sum));
    try {
      Writer out = Files.newBufferedWriter(file);
      return new TraceRecorder(loopName, file.toString(), out, PATIENCE_MILLIS).start();
    } catch (IOException e) {
      USES.merge(requested.toAbsolutePath().normalize(), -1, Integer::sum);
      throw new UncheckedIOException(
          "The trace file "
              + file
              + " cannot be written. Name a file in a folder that exists and that you may write to",
          e);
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
