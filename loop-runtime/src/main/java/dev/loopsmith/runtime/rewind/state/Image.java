package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.control.Checks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A whole state, which never changes. It shares the values of unchanged objects with others. */
public final class Image {
  public final Roots roots;

  /** The roots first. */
  public final Values[] all;

  private final boolean hasRefused;

  /** Holds what took it, which is worth keeping only while one of its images is. */
  private final @Nullable Object source;

  /** The memory of the copies in this image and in all that its source took before. */
  private final double bytesSoFar;

  private final double wholeBytes;

  /** Something that a game can hold, which holds an image. */
  public interface Holder {
    @Nullable Image image();
  }

  Image(Roots roots, Values[] all, boolean hasRefused) {
    this(roots, all, hasRefused, null, 0, 0);
  }

  Image(
      Roots roots,
      Values[] all,
      boolean hasRefused,
      @Nullable Object source,
      double bytesSoFar,
      double wholeBytes) {
    this.roots = roots;
    this.all = all;
    this.hasRefused = hasRefused;
    this.source = source;
    this.bytesSoFar = bytesSoFar;
    this.wholeBytes = wholeBytes;
  }

  /** Returns one with other values, which takes about as much memory. */
  Image with(Values[] others) {
    return new Image(roots, others, hasRefused, source, bytesSoFar, wholeBytes);
  }

  /** Writes it into the game. */
  public void restore() {
    roots.restore(all, all.length);
  }

  /** Writes it as lines of {@code path = value}. Any thread may call this. */
  public void writeTo(Appendable out) {
    try {
      StateText.write(this, Checks.notNull("out", out));
    } catch (IOException failure) {
      throw new UncheckedIOException("The text of a snapshot could not be written", failure);
    }
  }

  /** Returns what it holds that could not be saved, one for each field. */
  public List<Refusal> refusals() {
    List<Refusal> refusals = roots.refusalsOfStatics();
    if (hasRefused) {
      refusals.addAll(new Survey(this).refusals());
    }
    return refusals;
  }

  /** Returns the most memory that its copies can take beyond another image's, in no time. */
  double mostCopiedBeyond(@Nullable Image other) {
    return 4.0 * all.length
        + (other != null && other.source == source
            ? Math.min(wholeBytes, Math.abs(bytesSoFar - other.bytesSoFar))
            : wholeBytes);
  }

  /**
   * Returns roughly the memory that it keeps alive beyond an earlier image. With none, that is its
   * copies, since the game's own objects are there anyway.
   */
  public double bytesBeyond(@Nullable Image earlier) {
    if (earlier == null) {
      return mostCopiedBeyond(null);
    }
    IdentityHashMap<Object, Values> before = earlier.byObject();
    IdentityHashMap<Object, Values> now = byObject();
    Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
    Predicate<Object> isNew =
        object -> !now.containsKey(object) && !before.containsKey(object) && met.add(object);
    Weigher weigher = new Weigher();
    // The roots outlive every image, and so does what is in their unsaved fields.
    for (int index = 0; index < earlier.all.length; index++) {
      Consumer<Object> claimer = object -> weigher.bytesOf(object, isNew);
      if (index < roots.count()) {
        Weigher.forEachSavedBy(earlier.all[index], claimer);
      } else {
        weigher.forEachHeldBy(earlier.all[index], claimer);
      }
    }
    double[] bytes = {4.0 * all.length};
    for (Values values : all) {
      Values old = before.get(values.object);
      if (old != values) {
        bytes[0] += values.bytes() + (old == null ? values.objectBytes() : 0);
        Consumer<Object> counter = object -> bytes[0] += weigher.bytesOf(object, isNew);
        if (old == null) {
          weigher.forEachHeldBy(values, counter);
        } else {
          Weigher.forEachSavedBy(values, counter);
        }
      }
    }
    return bytes[0];
  }

  public IdentityHashMap<Object, Values> byObject() {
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
