package dev.loopsmith.runtime.rewind.bytecode;

/** Whose code a class is. */
public enum Author {
  /** Its lines are the ones to report. */
  GAME,

  /** Its code is followed, but its own static fields are its own affair. */
  LIBRARY,

  /** The JDK's, Android's or Loopsmith's. What its methods do is known by their names. */
  PLATFORM
}
