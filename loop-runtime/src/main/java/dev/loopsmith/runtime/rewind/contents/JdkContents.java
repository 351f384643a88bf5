package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.LoopRandom;
import dev.loopsmith.internal.RandomState;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.ScriptObjects;
import dev.loopsmith.runtime.core.played.Saved;
import dev.loopsmith.runtime.rewind.types.Spelling;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSequentialList;
import java.util.BitSet;
import java.util.Date;
import java.util.EventObject;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The contents of arrays, and of the JDK's classes that every platform has. */
public final class JdkContents {
  public static final Contents OF_SAVED = Contents.of(Saved.class, Saved::transfer);

  public static final Contents OF_RANDOM =
      Contents.of(
          LoopRandom.class,
          (random, slots) -> {
            RandomState state = RandomState.of(random);
            state.restore(slots.whole(state.bits()), slots.real(state.spareGaussian()));
          });

  public static final Contents OF_ARRAY =
      new Contents() {
        @Override
        public void transfer(Object object, SlotBuffer slots) {
          Object[] array = (Object[]) object;
          if (slots.isRestoring()) {
            ScriptObjects.copyUnwrapped(slots.references, array);
          } else {
            slots.reserve(0, array.length);
            ScriptObjects.copyWrapped(array, slots.references);
            slots.referenceCount = array.length;
          }
        }

        @Override
        public boolean isIndexed() {
          return true;
        }
      };

  private JdkContents() {}

  /**
   * Returns those of a class of the JDK's, or null if none are known.
   *
   * @param sample an object of that class or a subclass
   */
  public static @Nullable Contents of(Class<?> type, Object sample) {
    Contents contents = Elements.of(type, sample);
    if (contents == null) {
      contents = type == Random.class ? Generators.contentsOf(sample.getClass()) : ofHolder(type);
    }
    return contents == null ? Facilities.getIfPresent(() -> JvmContents.of(type)) : contents;
  }

  // Each writes only in restoring, since another thread may be using it.
  @SuppressWarnings({"unchecked", "rawtypes", "JavaUtilDate", "JdkObsolete"})
  private static @Nullable Contents ofHolder(Class<?> type) {
    if (type == StringBuilder.class || type == StringBuffer.class) {
      return new Text();
    } else if (type == BitSet.class) {
      return Contents.of(BitSet.class, JdkContents::transferBits);
    } else if (type == AtomicBoolean.class) {
      return ofLong(
          AtomicBoolean.class, flag -> flag.get() ? 1 : 0, (flag, value) -> flag.set(value != 0));
    } else if (type == AtomicInteger.class) {
      return ofLong(
          AtomicInteger.class, AtomicInteger::get, (count, value) -> count.set((int) value));
    } else if (type == AtomicLong.class) {
      return ofLong(AtomicLong.class, AtomicLong::get, AtomicLong::set);
    } else if (type == Date.class) {
      return ofLong(Date.class, Date::getTime, Date::setTime);
    } else if (type == AtomicReference.class) {
      return Contents.of(
          AtomicReference.class,
          (holder, slots) -> {
            Object held = slots.follow(holder.get());
            if (slots.isRestoring()) {
              holder.set(held);
            }
          });
    } else if (type == Optional.class) {
      return Contents.of(Optional.class, (optional, slots) -> slots.follow(optional.orElse(null)));
    } else if (type == EventObject.class) {
      return Contents.of(EventObject.class, (event, slots) -> slots.follow(event.getSource()));
    } else if (type == AbstractList.class
        || type == AbstractSequentialList.class
        || type == AbstractMap.class) {
      // They keep only a count of changes for their iterators, or their own views.
      return Contents.of(Object.class, (object, slots) -> {});
    } else if (Map.Entry.class.isAssignableFrom(type)) {
      return ofEntry(type);
    }
    return null;
  }

  static <T> Contents ofLong(Class<T> type, ToLongFunction<T> getter, Setter<T> setter) {
    return new Contents() {
      @Override
      public void transfer(Object object, SlotBuffer slots) {
        long value = slots.whole(getter.applyAsLong(type.cast(object)));
        if (slots.isRestoring()) {
          setter.set(type.cast(object), value);
        }
      }

      @Override
      public boolean isOneValue() {
        return true;
      }

      @Override
      public String text(double[] numbers, int place) {
        return Primitive.LONG.text(numbers[0], numbers[1]);
      }
    };
  }

  interface Setter<T> {
    void set(T holder, long value);
  }

  /** An entry that belongs to a map is no longer in it once the map has been written to. */
  @SuppressWarnings({"unchecked", "rawtypes"})
  private static @Nullable Contents ofEntry(Class<?> type) {
    boolean writable = type == AbstractMap.SimpleEntry.class;
    if (!writable
        && type != AbstractMap.SimpleImmutableEntry.class
        && !type.getName().endsWith("KeyValueHolder")
        && !type.getName().endsWith("TemplateCollections$ImmutableEntry")) {
      return null;
    }
    return Contents.of(
        Map.Entry.class,
        (entry, slots) -> {
          slots.follow(entry.getKey());
          Object value = slots.follow(entry.getValue());
          if (writable && slots.isRestoring()) {
            entry.setValue(value);
          }
        });
  }

  /** It is kept as the edges of its runs of set bits, since its words come only as garbage. */
  private static void transferBits(BitSet bits, SlotBuffer slots) {
    if (slots.isRestoring()) {
      bits.clear();
      while (slots.numbersLeft() > 0) {
        bits.set(slots.count(0), slots.count(0));
      }
      return;
    }
    for (int from = bits.nextSetBit(0); from >= 0; ) {
      slots.count(from);
      from = bits.nextSetBit(slots.count(bits.nextClearBit(from)));
    }
  }

  /** A {@code StringBuilder} or a {@code StringBuffer}. */
  private static final class Text extends Contents {
    @Override
    @SuppressWarnings("JdkObsolete")
    public void transfer(Object object, SlotBuffer slots) {
      if (!slots.isRestoring()) {
        CharSequence text = (CharSequence) object;
        for (int index = 0; index < text.length(); index++) {
          slots.count(text.charAt(index));
        }
      } else if (object instanceof StringBuilder) {
        ((StringBuilder) object).setLength(0);
        while (slots.numbersLeft() > 0) {
          ((StringBuilder) object).append((char) slots.count(0));
        }
      } else {
        ((StringBuffer) object).setLength(0);
        while (slots.numbersLeft() > 0) {
          ((StringBuffer) object).append((char) slots.count(0));
        }
      }
    }

    @Override
    public boolean isOneValue() {
      return true;
    }

    @Override
    public String text(double[] numbers, int place) {
      StringBuilder text = new StringBuilder();
      for (double unit : numbers) {
        text.append((char) unit);
      }
      return Spelling.ofValue(text.toString());
    }
  }
}
