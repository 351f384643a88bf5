package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.LoopRandom;
import dev.loopsmith.internal.RandomState;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The contents of the JDK's classes, for a state that is only shown. To read them runs none of the
 * game's code and never throws: what cannot be had is {@link Unread}.
 */
public final class ShownContents extends Contents {
  /** Unlike {@link JdkContents#OF_RANDOM} it writes nothing, which could undo another's draw. */
  public static final Contents OF_LOOP_RANDOM =
      Contents.of(
          LoopRandom.class,
          (random, slots) -> {
            RandomState state = RandomState.of(random);
            slots.whole(state.bits());
            slots.real(state.spareGaussian());
          });

  /** The methods through which holders and shapes are read. */
  private static final String GETTERS = "get[A-Z].*|next(Set|Clear)Bit|sum|isMarked|setArcType";

  /** Another thread's change is mostly over by the next try. */
  private static final int TRIES = 3;

  private final Contents contents;

  private ShownContents(Contents contents) {
    this.contents = contents;
  }

  /** Returns null where {@link JdkContents#of} does. */
  public static @Nullable Contents of(Class<?> base, Object sample) {
    if (Elements.areKnownIn(base)) {
      return new ShownContents(ShownElements.of(base, sample));
    }
    Contents contents = JdkContents.of(base, sample);
    if (contents == null) {
      return null;
    }
    return wouldRunOverride(base, sample.getClass())
        ? Unread.OVERRIDDEN
        : new ShownContents(contents);
  }

  private static boolean wouldRunOverride(Class<?> base, Class<?> type) {
    if (type == base || Modifier.isAbstract(base.getModifiers())) {
      return false;
    } else if (base == Random.class) {
      // Without Random's own method, a stream would ask the subclass for its replacement.
      return !RandomContents.canWrite();
    }
    return Arrays.stream(base.getMethods())
        .anyMatch(
            method ->
                method.getName().matches(GETTERS)
                    && overrides(type, base, method.getName(), method.getParameterTypes()));
  }

  static boolean overrides(Class<?> type, Class<?> base, String name, Class<?>... parameters) {
    try {
      return !type.getMethod(name, parameters).getDeclaringClass().isAssignableFrom(base);
    } catch (NoSuchMethodException | LinkageError unknown) {
      return true;
    }
  }

  @Override
  public void transfer(Object object, SlotBuffer slots) {
    if (object instanceof Buffer && ((Buffer) object).isDirect()) {
      slots.follow(Unread.NATIVE);
      return;
    }
    int numbers = slots.numberCount;
    int references = slots.referenceCount;
    for (int tries = 1; tries <= TRIES; tries++) {
      try {
        contents.transfer(object, slots);
        return;
      } catch (RuntimeException thrown) {
        Arrays.fill(slots.references, references, slots.references.length, null);
        slots.numberCount = numbers;
        slots.referenceCount = references;
        if (tries == TRIES) {
          slots.follow(
              new Unread(
                  "Reading it threw "
                      + thrown.getClass().getName()
                      + ", as it may while another thread changes it"));
        }
      }
    }
  }

  @Override
  public boolean hasPromisedOrder() {
    return contents.hasPromisedOrder();
  }

  @Override
  public int headLength() {
    return contents.headLength();
  }

  @Override
  public int stride() {
    return contents.stride();
  }

  @Override
  public boolean isIndexed() {
    return contents.isIndexed();
  }

  @Override
  public boolean isOneValue() {
    return contents.isOneValue();
  }
}
