package dev.loopsmith.runtime.rewind.types;

/** Takes the place of an object in a state that is only read, so that it can be collected. */
public final class StandIn {
  /** For any object that is left out of the state. */
  public static final StandIn OF_LEFT_OUT = new StandIn(Object.class);

  private final Class<?> type;

  public StandIn(Class<?> type) {
    this.type = type;
  }

  /** Returns the class of an object, or of the one that it stands for. */
  public static Class<?> classOf(Object object) {
    return object instanceof StandIn ? ((StandIn) object).type : object.getClass();
  }
}
