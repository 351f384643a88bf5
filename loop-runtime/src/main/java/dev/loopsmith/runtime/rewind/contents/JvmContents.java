package dev.loopsmith.runtime.rewind.contents;

import java.nio.Buffer;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicMarkableReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.AtomicStampedReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** The contents of the JDK's classes that a browser lacks. */
final class JvmContents {
  private JvmContents() {}

  static boolean isConcurrentHeap(Object object) {
    return object instanceof PriorityBlockingQueue || object instanceof DelayQueue;
  }

  static @Nullable Object comparatorOf(Object heap) {
    return heap instanceof PriorityBlockingQueue
        ? ((PriorityBlockingQueue<?>) heap).comparator()
        : null;
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  static @Nullable Contents of(Class<?> type) {
    if (type == AtomicIntegerArray.class) {
      return Contents.of(AtomicIntegerArray.class, JvmContents::transferInts);
    } else if (type == AtomicLongArray.class) {
      return Contents.of(AtomicLongArray.class, JvmContents::transferLongs);
    } else if (type == AtomicReferenceArray.class) {
      return Contents.of(AtomicReferenceArray.class, JvmContents::transferReferences);
    } else if (type == AtomicStampedReference.class) {
      return Contents.of(AtomicStampedReference.class, JvmContents::transferStamped);
    } else if (type == AtomicMarkableReference.class) {
      return Contents.of(AtomicMarkableReference.class, JvmContents::transferMarked);
    } else if (type == LongAdder.class) {
      return JdkContents.ofLong(
          LongAdder.class, LongAdder::sum, (sum, value) -> sum.add(value - sum.sum()));
    } else if (type == DoubleAdder.class) {
      return Contents.of(DoubleAdder.class, JvmContents::transferSum);
    } else if (Buffer.class.isAssignableFrom(type)) {
      return BufferContents.of(type);
    }
    return type.getName().startsWith("java.awt.") ? AwtContents.of(type) : null;
  }

  private static void transferInts(AtomicIntegerArray array, SlotBuffer slots) {
    for (int index = 0; index < array.length(); index++) {
      int value = slots.count(array.get(index));
      if (slots.isRestoring()) {
        array.set(index, value);
      }
    }
  }

  private static void transferLongs(AtomicLongArray array, SlotBuffer slots) {
    for (int index = 0; index < array.length(); index++) {
      long value = slots.whole(array.get(index));
      if (slots.isRestoring()) {
        array.set(index, value);
      }
    }
  }

  private static void transferReferences(AtomicReferenceArray<Object> array, SlotBuffer slots) {
    for (int index = 0; index < array.length(); index++) {
      Object value = slots.follow(array.get(index));
      if (slots.isRestoring()) {
        array.set(index, value);
      }
    }
  }

  private static void transferStamped(AtomicStampedReference<Object> holder, SlotBuffer slots) {
    Object value = slots.follow(holder.getReference());
    int stamp = slots.count(holder.getStamp());
    if (slots.isRestoring()) {
      holder.set(value, stamp);
    }
  }

  private static void transferMarked(AtomicMarkableReference<Object> holder, SlotBuffer slots) {
    Object value = slots.follow(holder.getReference());
    boolean mark = slots.flag(holder.isMarked());
    if (slots.isRestoring()) {
      holder.set(value, mark);
    }
  }

  private static void transferSum(DoubleAdder sum, SlotBuffer slots) {
    double value = slots.real(sum.sum());
    if (slots.isRestoring()) {
      sum.reset();
      sum.add(value);
    }
  }
}
