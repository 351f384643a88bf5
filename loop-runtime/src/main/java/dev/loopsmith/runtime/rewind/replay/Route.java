package dev.loopsmith.runtime.rewind.replay;

import dev.loopsmith.runtime.rewind.format.Event;
import dev.loopsmith.runtime.rewind.format.RecordingReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Which ticks a recording runs, in stretches between its jumps, and which states its seeks go to. A
 * moment is a count of the ticks and jumps so far. It never changes.
 */
public final class Route {
  public static final long NONE = -1;

  private static final int MOST_JUMPS = 1_000_000;

  private final boolean known;

  // For each stretch: its first moment and tick, and what the jump after it seeks, if anything.
  private long[] moments = new long[1];
  private long[] ticks = new long[1];
  private long[] seeks = new long[1];
  private int stretches = 1;
  private long endMoment;

  // The moments that are sought, in order, and for each the moment before the last seek of it.
  private long[] targets = {};
  private long[] lastSeeks = {};

  private long earliestTick;
  private long latestTick;

  /** Reads a file through, unless it is a pipe, which cannot be read twice. */
  Route(Path file, long firstTick) {
    ticks[0] = firstTick;
    known = Files.isRegularFile(file);
    if (known) {
      try (RecordingReader reader = RecordingReader.openQuietly(file)) {
        read(reader);
      }
    }
    findTargets();
    earliestTick = nearestTick(0);
    latestTick = nearestTick(Long.MAX_VALUE);
  }

  private void read(RecordingReader reader) {
    Event event = reader.event();
    while (reader.advance() && event.type() != Event.Type.END) {
      if (event.isTick()) {
        endMoment++;
      } else if (event.type() == Event.Type.JUMP) {
        if (stretches > MOST_JUMPS) {
          return;
        } else if (stretches == moments.length) {
          moments = Arrays.copyOf(moments, 2 * stretches);
          ticks = Arrays.copyOf(ticks, 2 * stretches);
          seeks = Arrays.copyOf(seeks, 2 * stretches);
        }
        seeks[stretches - 1] = event.soughtMoment();
        moments[stretches] = ++endMoment;
        ticks[stretches++] = event.tick();
      }
    }
  }

  private void findTargets() {
    targets =
        Arrays.stream(seeks, 0, stretches - 1)
            .filter(moment -> moment >= 0)
            .sorted()
            .distinct()
            .toArray();
    lastSeeks = new long[targets.length];
    for (int stretch = 0; stretch < stretches - 1; stretch++) {
      if (seeks[stretch] >= 0) {
        lastSeeks[Arrays.binarySearch(targets, seeks[stretch])] = moments[stretch + 1] - 1;
      }
    }
  }

  public boolean isKnown() {
    return known;
  }

  public boolean hasSeeks() {
    return targets.length > 0;
  }

  /** Returns the moment just before the last recorded seek of this one, or {@link #NONE}. */
  public long lastSeekOf(long moment) {
    int place = Arrays.binarySearch(targets, moment);
    return place < 0 ? NONE : lastSeeks[place];
  }

  private long lengthOf(int stretch) {
    return (stretch == stretches - 1 ? endMoment : moments[stretch + 1] - 1) - moments[stretch];
  }

  public long earliestTick() {
    return earliestTick;
  }

  public long latestTick() {
    return latestTick;
  }

  /** Returns the nearest tick that the recording runs; if it runs none, its first. */
  public long nearestTick(long tick) {
    long wanted = Math.max(0, tick);
    long nearest = NONE;
    for (int stretch = 0; stretch < stretches; stretch++) {
      long candidate =
          Math.max(ticks[stretch], Math.min(wanted, ticks[stretch] + lengthOf(stretch) - 1));
      if (lengthOf(stretch) > 0
          && (nearest == NONE || Math.abs(candidate - wanted) < Math.abs(nearest - wanted))) {
        nearest = candidate;
      }
    }
    return nearest == NONE ? ticks[0] : nearest;
  }

  /**
   * Returns the moment just before a run of this tick. Of several, it takes the next for a tick
   * that is not behind the present one, and else the last that has been.
   */
  public long momentOf(long tick, long presentMoment, long presentTick) {
    long before = NONE;
    long ahead = NONE;
    for (int stretch = 0; stretch < stretches && ahead == NONE; stretch++) {
      long offset = tick - ticks[stretch];
      if (offset >= 0 && offset < lengthOf(stretch)) {
        if (moments[stretch] + offset < presentMoment) {
          before = moments[stretch] + offset;
        } else {
          ahead = moments[stretch] + offset;
        }
      }
    }
    return Math.max(0, ahead == NONE || (tick < presentTick && before != NONE) ? before : ahead);
  }
}
