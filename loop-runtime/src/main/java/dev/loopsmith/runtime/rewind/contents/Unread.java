package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.state.Unsaved;
import org.jspecify.annotations.Nullable;

/** Stands last among an object's references, in place of contents that a view cannot have. */
@Unsaved
public final class Unread extends Contents {
  public static final Unread UNINITIALIZED = new Unread("Its class is yet to be initialized");
  public static final Unread COMPOSED =
      byGame("The JDK composed it, and only serializing shows of what");
  static final Unread OVERRIDDEN = byGame("Its class overrides the methods that read it");
  static final Unread RANGE =
      byGame("It is a range of a sorted collection, and compares keys as it is read");
  static final Unread VIEW = byGame("It is a view that hides what it is a view of");
  static final Unread WEAK = new Unread("Its keys are weak, and a copy would keep them alive");
  static final Unread NATIVE =
      new Unread("Its memory is outside the heap, and may have been freed");

  public final String reason;

  Unread(String reason) {
    this.reason = reason;
  }

  private static Unread byGame(String cause) {
    return new Unread(cause + ". To show it could run the game's code");
  }

  /** Returns the one that a reading has put last among these references, if it has. */
  public static @Nullable Unread in(@Nullable Object[] references, int count) {
    return count > 0 && references[count - 1] instanceof Unread
        ? (Unread) references[count - 1]
        : null;
  }

  @Override
  public void transfer(Object object, SlotBuffer slots) {
    slots.follow(this);
  }
}
