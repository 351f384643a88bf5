package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.SuperCall;
import dev.loopsmith.runtime.rewind.types.Types;
import java.util.AbstractCollection;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Hashtable;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.Vector;
import java.util.concurrent.PriorityBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * The slots of a collection or a map that is only shown: the collection that it wraps, or else its
 * comparator and its elements. It asks nothing of a key, and nothing about buckets.
 */
final class ShownElements extends Contents {
  /** The views whose iterators go straight through their maps' own tables. */
  private static final String OF_TABLES =
      ".*\\.((Linked|Identity|Concurrent)?HashMap|Hashtable|EnumMap)\\$\\w*(KeySet|Values|EntrySet)(View)?|.*\\.TreeMap\\$(Values|EntrySet)";

  private static final String WRAPPERS =
      ".*\\.Collections\\$(Unmodifiable|Synchronized|Checked|.*SetFromMap|AsLIFOQueue).*";

  /** Each of these is built on a sorted map, or on a range of one. */
  private static final String OF_SORTED_MAPS =
      ".*\\.(TreeSet|ConcurrentSkipListSet|TreeMap\\$KeySet|ConcurrentSkipListMap\\$(KeySet|Values|EntrySet))";

  private final boolean isMap;
  private final boolean hasPromisedOrder;
  private final boolean isWrapper;
  private final boolean locksItself;
  private final @Nullable HeldCollection held;

  /** Null unless the class is the JDK's very own, and no view. */
  private final @Nullable JdkMethods methods;

  private final boolean isConcurrent;

  /** The one method that gives the elements and is built on no other that can be overridden. */
  private final String lister;

  private final @Nullable SuperCall listing;
  private final @Nullable SuperCall comparator;

  private ShownElements(Class<?> base, Object sample) {
    String name = base.getName();
    Class<?> type = sample.getClass();
    isMap = sample instanceof Map;
    hasPromisedOrder = !(sample instanceof Set) || Elements.promisesOrder(sample);
    isWrapper = name.matches(WRAPPERS);
    locksItself = sample instanceof Vector || sample instanceof Hashtable;
    held = isWrapper || name.matches(OF_SORTED_MAPS) ? HeldCollection.in(base) : null;
    methods = type == base && !isView(name) ? new JdkMethods(base, sample) : null;
    isConcurrent = name.contains(".concurrent.");
    lister = listerOf(base, sample);
    listing = type == base ? null : SuperCall.Finder.find(type, base, lister);
    comparator = type == base ? null : SuperCall.Finder.find(type, base, "comparator");
  }

  static Contents of(Class<?> base, Object sample) {
    String name = base.getName();
    if (name.contains(".WeakHashMap")) {
      return Unread.WEAK;
    } else if (name.contains("SubMap")) {
      return Unread.RANGE;
    }
    ShownElements elements = new ShownElements(base, sample);
    if (isView(name) && elements.held == null && !name.matches(OF_TABLES)) {
      return Unread.VIEW;
    }
    Class<?> type = sample.getClass();
    boolean isBlocked =
        type != base
            && ((elements.listing == null && ShownContents.overrides(type, base, elements.lister))
                || (elements.comparator == null
                    && isSorted(sample)
                    && ShownContents.overrides(type, base, "comparator")));
    return isBlocked ? Unread.OVERRIDDEN : elements;
  }

  private static boolean isView(String name) {
    return ViewElements.isViewOrConstant(name) && !ViewElements.isConstant(name);
  }

  private static boolean isSorted(Object sample) {
    return sample instanceof SortedMap
        || sample instanceof SortedSet
        || sample instanceof PriorityQueue
        || sample instanceof PriorityBlockingQueue;
  }

  private static String listerOf(Class<?> base, Object sample) {
    if (sample instanceof Map) {
      return "entrySet";
    } else if (sample instanceof ArrayDeque) {
      // Its other two ask for its size, on one Java or another.
      return "spliterator";
    }
    boolean copiesItself =
        !(sample instanceof Set)
            && !isView(base.getName())
            && ShownContents.overrides(base, AbstractCollection.class, "toArray");
    return copiesItself ? "toArray" : "iterator";
  }

  @Override
  public void transfer(Object object, SlotBuffer slots) {
    if (locksItself) {
      synchronized (object) {
        read(object, slots);
      }
    } else {
      read(object, slots);
    }
  }

  private void read(Object object, SlotBuffer slots) {
    Object source = held == null ? null : held.of(object);
    if (isWrapper) {
      // Many wrappers may share one collection, which is read once.
      slots.follow(Objects.requireNonNull(source));
    } else if (source != null && source.getClass().getName().contains("SubMap")) {
      slots.follow(Unread.RANGE);
    } else if (source != null && !Types.isOfPlatform(source.getClass())) {
      slots.follow(Unread.VIEW);
    } else {
      slots.follow(comparatorOf(object));
      if (methods == null) {
        addAll(listing == null ? list(object) : listing.call(object, null, null), slots);
      } else if (isConcurrent) {
        methods.readAtOnce(object, slots);
      } else {
        methods.read(object, slots);
      }
    }
  }

  private @Nullable Object comparatorOf(Object object) {
    if (comparator != null) {
      return comparator.call(object, null, null);
    } else if (object instanceof SortedMap) {
      return ((SortedMap<?, ?>) object).comparator();
    } else if (object instanceof SortedSet) {
      return ((SortedSet<?>) object).comparator();
    }
    return object instanceof PriorityQueue
        ? ((PriorityQueue<?>) object).comparator()
        : JvmContents.comparatorOf(object);
  }

  private Object list(Object object) {
    switch (lister) {
      case "entrySet":
        return ((Map<?, ?>) object).entrySet();
      case "spliterator":
        return ((Collection<?>) object).spliterator();
      case "toArray":
        return ((Collection<?>) object).toArray();
      default:
        return ((Collection<?>) object).iterator();
    }
  }

  private void addAll(@Nullable Object listed, SlotBuffer slots) {
    Object all = Objects.requireNonNull(listed);
    if (isMap) {
      for (Object entry : (Set<?>) all) {
        slots.follow(((Map.Entry<?, ?>) entry).getKey());
        slots.follow(((Map.Entry<?, ?>) entry).getValue());
      }
    } else if (all instanceof Object[]) {
      Arrays.asList((Object[]) all).forEach(slots::follow);
    } else if (all instanceof Iterator) {
      ((Iterator<?>) all).forEachRemaining(slots::follow);
    } else {
      ((Spliterator<?>) all).forEachRemaining(slots::follow);
    }
  }

  @Override
  public boolean hasPromisedOrder() {
    return hasPromisedOrder;
  }

  @Override
  public int headLength() {
    return 1;
  }

  @Override
  public int stride() {
    return isMap ? 2 : 1;
  }

  @Override
  public boolean isIndexed() {
    return true;
  }
}
