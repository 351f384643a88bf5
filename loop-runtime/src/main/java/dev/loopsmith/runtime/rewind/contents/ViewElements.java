package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Types;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The elements of a wrapper, a view, or a collection that cannot change.
 *
 * <p>A wrapper round one of the JDK's collections stands for that collection, under its own lock if
 * it has one. Any other source that can be found is followed, and so is state in its own right. A
 * view whose source is hidden is only checked, once all else has gone back.
 */
public final class ViewElements extends Elements {
  private final boolean isConstant;
  private final boolean isWrapper;
  private final boolean isSynchronized;
  private final boolean isSetOfKeys;
  private final boolean passesWritesOn;
  private final boolean hasLooseOrder;
  private final @Nullable UnaryOperator<@Nullable Object> sources;
  private final Map<Class<?>, @Nullable Elements> ofSources = new HashMap<>();
  private final @Nullable UnaryOperator<@Nullable Object> unwrapper;
  private final Keys keys = new Keys();

  ViewElements(JdkMethods methods, Object sample) {
    super(methods, orderOfView(methods.base.getName(), sample), promisesOrderOfView(sample));
    String name = methods.base.getName();
    isConstant = isConstant(name);
    isSynchronized = name.contains("$Synchronized");
    isSetOfKeys = name.endsWith("SetFromMap");
    boolean isLifo = name.endsWith("$AsLIFOQueue");
    passesWritesOn = isSynchronized || isSetOfKeys || isLifo || name.contains("Checked");
    isWrapper = passesWritesOn || name.contains("$Unmodifiable");
    hasLooseOrder = name.contains("ConcurrentHashMap");
    unwrapper = Facilities.getIfPresent(() -> Sources.unwrapperFor(methods.base));
    sources = isConstant ? null : Facilities.getIfPresent(() -> Sources.finderFor(sample));
  }

  /** The JDK nests these in other classes, but for a few. So does TeaVM, but for a few more. */
  static boolean isViewOrConstant(String name) {
    return name.contains("$")
        ? !name.contains("Arrays$")
        : Stream.of("MapKeySet", "MapValues", "MapEntrySet", ".Reverse", "Checked", "SetFromMap")
            .anyMatch(name::contains);
  }

  static boolean isConstant(String name) {
    return Stream.of(
            "ImmutableCollections$", "TemplateCollections$", "$Empty", "$Singleton", "$Copies")
        .anyMatch(name::contains);
  }

  private static Order orderOfView(String name, Object sample) {
    Order order = orderOf(sample);
    return order == Order.GIVEN && !isConstant(name) ? Order.BORROWED : order;
  }

  /** A queue may be a wrapper round a heap. */
  private static boolean promisesOrderOfView(Object sample) {
    return promisesOrder(sample)
        && (!(sample instanceof Queue)
            || sample instanceof Deque
            || sample.getClass().getName().endsWith("$AsLIFOQueue"));
  }

  /**
   * A browser's synchronized collection is its source itself, so there too the source decides. It
   * finds the source of no other view, and its checksums must be those of a JVM.
   */
  @Override
  public boolean mayPromiseOrder() {
    return isSynchronized && !hasPromisedOrder();
  }

  @Override
  public boolean hasPromisedOrder(Object view) {
    Object source = mayPromiseOrder() ? sourceOf(view) : null;
    Elements elements = standingFor(source);
    return (source == null || elements == null)
        ? hasPromisedOrder()
        : elements.hasPromisedOrder(source);
  }

  @Override
  public boolean isView() {
    return !isConstant;
  }

  /** From Java 17 on, to wrap an unmodifiable view again gives the view itself. */
  @Override
  public Object originalOf(Object view) {
    Object inner = unwrapper == null ? view : unwrapper.apply(view);
    return inner != null && inner != view && inner.getClass() == view.getClass()
        ? originalOf(inner)
        : view;
  }

  @Override
  public boolean isThreadSafe() {
    return isSynchronized || hasLooseOrder;
  }

  private @Nullable Object sourceOf(Object view) {
    return sources == null ? null : sources.apply(view);
  }

  /** Returns the source's own, if this view can stand for it. */
  private @Nullable Elements standingFor(@Nullable Object source) {
    if (source == null || !isWrapper) {
      return null;
    }
    Class<?> type = source.getClass();
    Elements elements = ofSources.get(type);
    if (elements == null && !ofSources.containsKey(type)) {
      Class<?> base = FieldLists.platformBaseOf(type);
      // A subclass is followed, unless that would gain nothing and read it outside the lock.
      boolean isPlain = type == base || (isSynchronized && Keys.addsOnlyConstants(type, base));
      elements = isPlain ? Elements.of(base, source) : null;
      if (isSynchronized
          && elements instanceof ViewElements
          && !((ViewElements) elements).isWrapper) {
        // The keys of a synchronized map have the map's lock, which only their own methods take.
        elements = null;
      }
      ofSources.put(type, elements);
    }
    return elements;
  }

  /** A sublist of the JDK's would be refused, though to look through it does no harm. */
  private boolean follows(@Nullable Object source) {
    return source != null && (!isWrapper || !Types.isOfPlatform(source.getClass()));
  }

  @Override
  @Nullable Object headOf(Object view) {
    Object source = sourceOf(view);
    Elements elements = standingFor(source);
    if (source != null && elements != null) {
      return elements.headOf(source);
    }
    return source != null && follows(source) ? source : super.headOf(view);
  }

  @Override
  TableShape read(Object view, SlotBuffer slots) {
    if (!isSynchronized) {
      return readLocked(view, slots);
    }
    synchronized (view) {
      return readLocked(view, slots);
    }
  }

  private TableShape readLocked(Object view, SlotBuffer slots) {
    Object source = sourceOf(view);
    Elements elements = standingFor(source);
    if (source == null || elements == null) {
      if (isConstant) {
        methods.read(view, slots);
      } else {
        methods.readAtOnce(view, slots);
      }
      return TableShape.NONE;
    }
    int from = slots.referenceCount;
    TableShape shape = elements.read(source, slots);
    if (isSetOfKeys) {
      int count = (slots.referenceCount - from) / 2;
      for (int index = 0; index < count; index++) {
        slots.references[from + index] = slots.references[from + 2 * index];
      }
      slots.referenceCount = from + count;
    }
    return shape;
  }

  @Override
  boolean isWorthMending(Object view, Row saved) {
    Object source = sourceOf(view);
    Elements elements = standingFor(source);
    return (source == null || elements == null || isSetOfKeys)
        ? !isConstant
        : elements.isWorthMending(source, saved);
  }

  @Override
  void restore(Object view, Row saved, SlotBuffer slots) {
    if (isSynchronized) {
      synchronized (view) {
        restoreLocked(view, saved, slots);
      }
    } else if (!isConstant) {
      restoreLocked(view, saved, slots);
    }
  }

  private void restoreLocked(Object view, Row saved, SlotBuffer slots) {
    Object source = sourceOf(view);
    Elements elements = standingFor(source);
    if (source == null || elements == null) {
      if (!follows(source)) {
        restoreWithoutSource(view, saved, slots);
      }
    } else if (!isSetOfKeys) {
      elements.restore(source, saved, slots);
    } else {
      @Nullable Object[] entries = new Object[2 * saved.length];
      Arrays.fill(entries, true);
      for (int index = 0; index < saved.length; index++) {
        entries[2 * index] = saved.at(index);
      }
      elements.restore(source, new Row().set(entries, 0, entries.length, saved.shape), slots);
    }
  }

  private boolean holds(Object view, Row saved, SlotBuffer slots) {
    SlotBuffer now = slots.spare();
    readLocked(view, now);
    return (saved.matches(now, 1) || (hasLooseOrder && saved.matchesInAnyOrder(now, 1)))
        && findsKeys(view, saved);
  }

  private boolean findsKeys(Object view, Row saved) {
    if (passesWritesOn && order() == Order.HASHED) {
      for (int place = 0; place < saved.length; place += stride()) {
        if (keys.isLost(saved.at(place), view, methods)) {
          return false;
        }
      }
    }
    return true;
  }

  private void restoreWithoutSource(Object view, Row saved, SlotBuffer slots) {
    if (holds(view, saved, slots)) {
      return;
    } else if (!passesWritesOn || !writeThrough(view, saved, false)) {
      slots.fault = Faults.ONLY_A_VIEW;
      return;
    }
    slots.hasWritten = true;
    slots.mayHaveCalledGame = true;
    // A stack, and some hash tables, put the newest first.
    if (!holds(view, saved, slots)
        && writeThrough(view, saved, true)
        && !holds(view, saved, slots)) {
      slots.fault = order() == Order.HASHED ? Faults.GROWN_TABLE : Faults.CHANGED_KEYS;
    }
  }

  /** Returns false if it is round a view, which changes only with its own source. */
  @SuppressWarnings("unchecked") // It gets only what it held.
  private boolean writeThrough(Object view, Row saved, boolean backwards) {
    try {
      if (!methods.isMap && !(view instanceof List) && !(view instanceof Queue)) {
        // A view of a map refuses this, but would let clear() empty the map.
        Collection<@Nullable Object> collection = (Collection<@Nullable Object>) view;
        probe(collection, saved.length > 0 ? saved.at(0) : collection.iterator().next());
      }
      methods.clear(view);
      for (int done = 0; done < saved.length; done += stride()) {
        add(view, saved, backwards ? saved.length - stride() - done : done);
      }
      return true;
    } catch (UnsupportedOperationException ofAView) {
      return false;
    }
  }

  private static void probe(Collection<@Nullable Object> collection, @Nullable Object element) {
    try {
      collection.add(element);
    } catch (IllegalStateException isFull) {
      // So it does take elements.
    }
  }
}
