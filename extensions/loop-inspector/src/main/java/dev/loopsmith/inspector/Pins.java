package dev.loopsmith.inspector;

import dev.loopsmith.state.StateEntry;
import dev.loopsmith.state.StateView;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.DoubleSupplier;
import org.json.JSONArray;
import org.json.JSONObject;
import org.jspecify.annotations.Nullable;

/** The numbers that pages plot, each read after every tick. */
final class Pins {
  private static final int MOST = 32;

  /** A number that takes longer to find, as in a large tree, is not read after every tick. */
  private static final long FREE_NANOS = 50_000;

  /** It then gets one part in this many of the loop's time. */
  private static final int SHARE = 500;

  /** Unused time adds up to this, which sees a pin through its slow first readings. */
  private static final long MOST_SAVED_NANOS = 10_000_000_000L;

  // The columns of a sample.
  private static final int SERIAL = 0;
  private static final int TICK = 1;
  private static final int WAS_PLAYED = 2;
  private static final int BITS = 3;

  private static final class Pin {
    final Lease lease = new Lease(10);
    final Ring samples = new Ring(4);
    final String path;
    final DoubleSupplier number;

    // For the loop's thread.
    long lastCostNanos;
    long dueNanos = System.nanoTime() - MOST_SAVED_NANOS;

    Pin(String path, DoubleSupplier number) {
      this.path = path;
      this.number = number;
    }

    /** One slow reading may only be a thread switch, so it takes two to make the pin rest. */
    void charge(long startNanos) {
      long costNanos = System.nanoTime() - startNanos;
      long usualNanos = Math.min(costNanos, lastCostNanos);
      lastCostNanos = costNanos;
      long owedNanos = Math.max(dueNanos - startNanos, -MOST_SAVED_NANOS);
      dueNanos = startNanos + owedNanos + (usualNanos > FREE_NANOS ? SHARE * usualNanos : 0);
    }
  }

  private final List<Pin> pins = new CopyOnWriteArrayList<>();

  /** It starts from the clock, so that it also rises from one viewing to the next. */
  private long serial = System.currentTimeMillis() * 1000;

  /** For the loop's thread. A tick that was played ends the future that a seek had left. */
  void sample(long tick, boolean wasPlayed) {
    serial++;
    for (Pin pin : pins) {
      long startNanos = System.nanoTime();
      if (startNanos - pin.dueNanos < 0) {
        continue;
      }
      pin.samples.set(SERIAL, serial);
      pin.samples.set(TICK, tick);
      pin.samples.set(WAS_PLAYED, wasPlayed ? 1 : 0);
      pin.samples.set(BITS, Double.doubleToRawLongBits(pin.number.getAsDouble()));
      pin.samples.add();
      pin.charge(startNanos);
    }
  }

  /** Given the first serial wanted for each path, returns the samples for each. */
  synchronized JSONObject since(JSONObject wanted, Reading reading) {
    JSONObject all = new JSONObject();
    for (String path : wanted.keySet()) {
      Pin pin = pinOf(path, reading.view);
      if (pin != null) {
        pin.lease.renew();
        JSONArray samples = new JSONArray();
        for (long[] row : pin.samples.since(wanted.getLong(path))) {
          double value = Double.longBitsToDouble(row[BITS]);
          samples.put(
              new JSONArray()
                  .put(row[SERIAL])
                  .put(row[TICK])
                  .put(row[WAS_PLAYED] == 1)
                  .put(Double.isFinite(value) ? (Object) value : JSONObject.NULL));
        }
        all.put(path, samples);
      }
    }
    return all;
  }

  private @Nullable Pin pinOf(String path, @Nullable StateView view) {
    for (Pin pin : pins) {
      if (pin.path.equals(path)) {
        return pin;
      }
    }
    StateEntry entry = view == null || pins.size() == MOST ? null : view.find(path);
    if (entry == null || entry.kind() != StateEntry.Kind.NUMBER) {
      return null;
    }
    Pin pin = new Pin(path, entry.follow());
    pins.add(pin);
    return pin;
  }

  void dropUnwanted() {
    pins.removeIf(pin -> pin.lease.hasRunOut());
  }
}
