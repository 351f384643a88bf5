package dev.loopsmith.runtime.rewind.contents;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Remembers something about each of some objects, by identity, and keeps neither alive. Looking one
 * up makes no garbage. For one thread.
 */
public final class Memo<V> {
  private static final class Entry extends WeakReference<Object> {
    final int hash;
    WeakReference<Object> value;
    @Nullable Entry next;

    Entry(Object key, Object value, ReferenceQueue<Object> queue) {
      super(key, queue);
      hash = System.identityHashCode(key);
      this.value = new WeakReference<>(value);
    }
  }

  private final ReferenceQueue<Object> dead = new ReferenceQueue<>();
  private @Nullable Entry[] buckets = new Entry[16];
  private int count;

  @SuppressWarnings("unchecked") // Only put fills it.
  public @Nullable V get(Object key) {
    Entry entry = find(key);
    return entry == null ? null : (V) entry.value.get();
  }

  public void put(Object key, V value) {
    Entry entry = find(key);
    if (entry == null) {
      dropDead();
      if (++count > buckets.length) {
        grow();
      }
      link(new Entry(key, value, dead));
    } else if (entry.value.get() != value) {
      entry.value = new WeakReference<>(value);
    }
  }

  private @Nullable Entry find(Object key) {
    Entry entry = buckets[System.identityHashCode(key) & (buckets.length - 1)];
    while (entry != null && entry.get() != key) {
      entry = entry.next;
    }
    return entry;
  }

  private void link(Entry entry) {
    int bucket = entry.hash & (buckets.length - 1);
    entry.next = buckets[bucket];
    buckets[bucket] = entry;
  }

  private void grow() {
    @Nullable Entry[] old = buckets;
    buckets = new Entry[2 * old.length];
    for (Entry first : old) {
      relink(first, null);
    }
  }

  private void dropDead() {
    for (Reference<?> gone = dead.poll(); gone != null; gone = dead.poll()) {
      int bucket = ((Entry) gone).hash & (buckets.length - 1);
      Entry first = buckets[bucket];
      buckets[bucket] = null;
      relink(first, gone);
      count--;
    }
  }

  private void relink(@Nullable Entry first, @Nullable Reference<?> except) {
    for (Entry entry = first; entry != null; ) {
      Entry next = entry.next;
      if (entry != except) {
        link(entry);
      }
      entry = next;
    }
  }
}
