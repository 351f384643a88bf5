package dev.loopsmith.state;

import java.util.List;
import java.util.function.DoubleSupplier;

/** A field or an element in a {@link StateView}. Only Loopsmith implements it. */
public interface StateEntry {
  /** What an entry holds. */
  enum Kind {
    /** A primitive number or its box. */
    NUMBER,
    /** Null, or something else that has no children, such as a string or a boolean. */
    VALUE,
    /** An object, an array or a collection. */
    BRANCH,
    /** An object that has its branch at another path. */
    LINK,
    /** Something that is no part of the state. */
    LEFT_OUT,
    /** Something that would stop the game from going back. */
    REFUSED
  }

  /** Returns what it holds. */
  Kind kind();

  /** Returns the last step of its path, as in {@code health} or {@code [3]}. */
  String name();

  /** Returns the way to it, as in {@code level.enemies[3].health}. No two entries share one. */
  String path();

  /** Returns the entries on the way to it, from the root's child down to its parent. */
  List<StateEntry> ancestors();

  /** Returns the simple name of its class or its primitive type; for null, an empty text. */
  String type();

  /**
   * Returns one bounded line: a number or a value, a collection's size, a link's target path, or
   * why it is left out or refused.
   */
  String text();

  /** Returns whether it, or anything below it, differs. See {@link StateView#comparedTo}. */
  boolean isChanged();

  /** Returns how many objects a branch has, with itself and all below it; for other kinds, 0. */
  long objects();

  /** Returns roughly how much of the heap those objects take. */
  long bytes();

  /** Returns its children. The list makes each when it is asked for, so its size does no harm. */
  List<StateEntry> children();

  /**
   * Returns what reads the number at this path in the live game, at far less cost than a whole
   * reading. That is for the loop's thread, and gives NaN while the path leads to no number. It
   * does not keep this view alive.
   *
   * @throws IllegalStateException unless this is a {@link Kind#NUMBER}
   */
  DoubleSupplier follow();
}
