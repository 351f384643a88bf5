package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Line;

/** A line of the game's that can make one run differ from another. */
public final class Suspect {
  public enum Kind {
    RANDOM,
    CLOCK,

    /** It reads a static field that something changes. */
    STATIC,

    /** It reads an unsaved field that something changes. */
    UNSAVED,

    /** It asks the loop or the window about real time or the real keys. */
    POLL,

    /** It changes a field between ticks. */
    OUTSIDE,

    /** It closes or disposes of what a field of the state refers to. */
    DISPOSAL
  }

  public final Kind kind;
  public final Line line;

  /** The call or the field, as source would have it. */
  public final String subject;

  /** The name of the class whose static field it goes by, or an empty text. */
  public final String staticOwner;

  public final Stage stage;

  Suspect(Kind kind, Line line, String subject, String staticOwner, Stage stage) {
    this.kind = kind;
    this.line = line;
    this.subject = subject;
    this.staticOwner = staticOwner;
    this.stage = stage;
  }

  @Override
  public String toString() {
    return subject + " at " + line;
  }
}
