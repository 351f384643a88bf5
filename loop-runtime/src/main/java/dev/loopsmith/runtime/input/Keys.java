package dev.loopsmith.runtime.input;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** A few key codes, in the order added. It never changes, and asking it boxes nothing. */
final class Keys {
  static final Keys NONE = new Keys(new int[0]);

  private final int[] codes;

  private Keys(int[] codes) {
    this.codes = codes;
  }

  boolean has(int code) {
    return placeOf(code) >= 0;
  }

  /** Returns these with or without a code. */
  Keys with(int code, boolean present) {
    int place = placeOf(code);
    if (present == (place >= 0)) {
      return this;
    }
    int[] changed = Arrays.copyOf(codes, codes.length + (present ? 1 : -1));
    if (present) {
      changed[codes.length] = code;
    } else {
      System.arraycopy(codes, place + 1, changed, place, changed.length - place);
    }
    return new Keys(changed);
  }

  boolean isEmpty() {
    return codes.length == 0;
  }

  int[] toArray() {
    return codes.clone();
  }

  void forEachNotIn(Keys others, IntConsumer action) {
    for (int code : codes) {
      if (!others.has(code)) {
        action.accept(code);
      }
    }
  }

  private int placeOf(int code) {
    for (int place = 0; place < codes.length; place++) {
      if (codes[place] == code) {
        return place;
      }
    }
    return -1;
  }
}
