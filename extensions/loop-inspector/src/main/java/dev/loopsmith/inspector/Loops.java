package dev.loopsmith.inspector;

import static java.util.Comparator.comparingLong;

import dev.loopsmith.Loop;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The JVM's loops by number. It keeps one alive only while a page is looking at it. */
final class Loops {
  /** Beyond this, a page that flips through a server's loops ends the viewing that is oldest. */
  private static final int MOST_VIEWINGS = 8;

  private static final int MOST_LAST_WAITS = 10;
  private static final long LAST_WAIT_NANOS = 50_000_000;

  private final AtomicLong count = new AtomicLong();
  private final Map<Long, WeakReference<Watch>> watches = new ConcurrentSkipListMap<>();
  private final Map<Long, Viewing> viewings = new HashMap<>();

  Watch watch(Loop loop) {
    long number = count.incrementAndGet();
    Watch watch = new Watch(number, loop, () -> watches.remove(number));
    watches.put(number, new WeakReference<>(watch));
    return watch;
  }

  List<Watch> running() {
    List<Watch> running = new ArrayList<>();
    for (WeakReference<Watch> reference : watches.values()) {
      Watch watch = reference.get();
      if (watch != null) {
        running.add(watch);
      }
    }
    return running;
  }

  /** Begins or prolongs the viewing of a loop. Returns null if that ended with no page on it. */
  synchronized @Nullable Viewing view(long number) {
    Viewing viewing = viewings.get(number);
    if (viewing == null) {
      WeakReference<Watch> reference = watches.get(number);
      Watch watch = reference == null ? null : reference.get();
      if (watch == null) {
        return null;
      } else if (viewings.size() == MOST_VIEWINGS) {
        end(Collections.max(viewings.values(), comparingLong(each -> each.lease.idleNanos())));
      }
      viewing = new Viewing(watch);
      viewings.put(number, viewing);
      watch.setViewing(viewing);
    }
    viewing.lease.renew();
    return viewing;
  }

  synchronized void tidy() {
    watches.values().removeIf(reference -> reference.get() == null);
    for (Viewing viewing : new ArrayList<>(viewings.values())) {
      viewing.pins.dropUnwanted();
      if (viewing.lease.hasRunOut()) {
        end(viewing);
      }
    }
  }

  /** For the JVM's exit, which a crash brings before the page's next question. */
  void awaitLastQuestions() {
    boolean wasOwed = owesEnd();
    for (int waits = 0; wasOwed && waits < MOST_LAST_WAITS; waits++) {
      // The answer that has just been made needs one more wait to go out.
      wasOwed = owesEnd();
      LockSupport.parkNanos(LAST_WAIT_NANOS);
    }
  }

  private synchronized boolean owesEnd() {
    return viewings.values().stream().anyMatch(Viewing::owesEnd);
  }

  private void end(Viewing viewing) {
    viewings.remove(viewing.watch.number);
    viewing.watch.setViewing(null);
  }
}
