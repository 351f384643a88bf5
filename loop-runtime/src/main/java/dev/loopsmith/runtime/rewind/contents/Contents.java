package dev.loopsmith.runtime.rewind.contents;

import java.util.function.BiConsumer;

/**
 * What an object holds besides fields that can be read: through its own methods, or as an array.
 */
public abstract class Contents {
  /** How far the place of an element depends on other objects. */
  public enum Order {
    /** Not at all, so it can be restored at any time. */
    GIVEN,
    /** On the hashes of its keys, which must be restored first. */
    LINKED,
    /** The same, and two that hold the same may list it differently. */
    HASHED,
    /** On a comparator, which may also ask any hash table. */
    SORTED,
    /** On another object, whose elements or memory it shows. */
    BORROWED
  }

  /** Saves or restores, as the slots say. It tells them if the object is then not as it was. */
  public abstract void transfer(Object object, SlotBuffer slots);

  public Order order() {
    return Order.GIVEN;
  }

  /** Returns whether two that were filled alike list their elements alike, on any JVM. */
  public boolean hasPromisedOrder() {
    return true;
  }

  /** Returns whether some objects of the class promise an order, though the class does not. */
  public boolean mayPromiseOrder() {
    return false;
  }

  public boolean hasPromisedOrder(Object object) {
    return hasPromisedOrder();
  }

  /** Returns whether it is a wrapper or a view, which holds nothing of its own. */
  public boolean isView() {
    return false;
  }

  /** Returns the view that one stands for: itself, unless newer Javas would not have made it. */
  public Object originalOf(Object view) {
    return view;
  }

  /** Returns whether checksums count its references. */
  public boolean isHashed() {
    return true;
  }

  /** Returns whether it is made for several threads to change at once. */
  public boolean isThreadSafe() {
    return false;
  }

  /** Restores a keyed object again, if what it depends on has been written since. */
  public void mend(Object object, SlotBuffer slots) {}

  /** Returns how many references come before the elements. */
  public int headLength() {
    return 0;
  }

  /** Returns how many references an element takes: for a map's entry, its key and its value. */
  public int stride() {
    return 1;
  }

  /** Returns whether its references are a row of elements, with a place each. */
  public boolean isIndexed() {
    return false;
  }

  /** Returns whether its numbers are one value, all of which {@link #text} spells. */
  public boolean isOneValue() {
    return false;
  }

  /** Spells its numbers, which differ from another's at this place. */
  public String text(double[] numbers, int place) {
    return place >= numbers.length
        ? "nothing"
        : numbers[place] == (int) numbers[place]
            ? String.valueOf((int) numbers[place])
            : String.valueOf(numbers[place]);
  }

  static <T> Contents of(Class<T> type, BiConsumer<T, SlotBuffer> transfer) {
    return new Contents() {
      @Override
      public void transfer(Object object, SlotBuffer slots) {
        transfer.accept(type.cast(object), slots);
      }
    };
  }
}
