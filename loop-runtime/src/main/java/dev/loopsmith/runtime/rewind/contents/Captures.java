package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.rewind.types.Types;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one of the JDK's composed comparators was made of. Its fields are closed, but serializing it
 * shows what they hold, and they never change.
 */
public final class Captures extends Contents {
  private final Object[] captured;

  private Captures(Object[] captured) {
    this.captured = captured;
  }

  /** Returns null if the comparator cannot be serialized. */
  public static @Nullable Contents of(Object comparator) {
    if (!(comparator instanceof Serializable)) {
      return null;
    }
    List<Object> captured = new ArrayList<>();
    try (ObjectOutputStream stream = new Catcher(captured)) {
      stream.writeObject(comparator);
    } catch (IOException | RuntimeException failure) {
      return null;
    }
    return new Captures(captured.toArray());
  }

  @Override
  public void transfer(Object object, SlotBuffer slots) {
    for (Object each : captured) {
      slots.follow(each);
    }
  }

  /** Goes into the JDK's comparators and into lambdas, and keeps whatever else it is shown. */
  private static final class Catcher extends SerialStreams.Discarding {
    private final List<Object> caught;

    /** The first field of a serialized lambda is the array of what it captured. */
    private boolean awaitsArguments;

    Catcher(List<Object> caught) throws IOException {

      this.caught = caught;
      enableReplaceObject(true);
    }

    @Override
    protected @Nullable Object replaceObject(Object object) {
      Class<?> type = object.getClass();
      boolean isArguments = awaitsArguments;
      awaitsArguments = type.getName().equals("java.lang.invoke.SerializedLambda");
      if (isArguments
          || awaitsArguments
          || (object instanceof Comparator
              && object instanceof Serializable
              && Types.isOfPlatform(type))) {
        return object;
      } else if (!Types.isPlainValue(type)) {
        caught.add(object);
      }
      return null;
    }
  }
}
