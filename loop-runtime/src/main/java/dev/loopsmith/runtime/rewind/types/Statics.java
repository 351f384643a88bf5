package dev.loopsmith.runtime.rewind.types;

/** Stands in a state for the static fields of a class. */
public final class Statics {
  public final Class<?> type;

  public Statics(Class<?> type) {
    this.type = type;
  }
}
