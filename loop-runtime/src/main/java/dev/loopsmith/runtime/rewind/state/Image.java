package dev.loopsmith.runtime.rewind.state;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A whole state, which never changes. It shares the values of unchanged objects with others. */
public final class Image {
  final Roots roots;

  /** The roots first. */
  final Values[] all;

  private final boolean hasRefused;

  Image(Roots roots, Values[] all, boolean hasRefused) {
    this.roots = roots;
    this.all = all;
    this.hasRefused = hasRefused;
  }

  /** Writes it into the game. */
  public void restore() {
    roots.restore(all, all.length);
  }

  /** Returns what it holds that could not be saved, one for each field. */
  public List<Refusal> refusals() {
    return hasRefused ? new Survey(this).refusals() : Collections.emptyList();
  }

  /** Returns roughly the memory that it takes beyond the images that have been counted so far. */
  public double bytesBeyond(@Nullable Image counted) {
    Set<Values> shared = Collections.newSetFromMap(new IdentityHashMap<>());
    if (counted != null) {
      Collections.addAll(shared, counted.all);
    }
    double bytes = 4.0 * all.length;
    for (Values values : all) {
      bytes += shared.contains(values) ? 0 : values.bytes();
    }
    return bytes;
  }

  IdentityHashMap<Object, Values> byObject() {
    IdentityHashMap<Object, Values> byObject = new IdentityHashMap<>(all.length);
    for (Values values : all) {
      byObject.put(values.object, values);
    }
    return byObject;
  }

  /** Counts what it holds, and lists what it left out. */
  @Override
  public String toString() {
    return new Survey(this).summary();
  }
}
