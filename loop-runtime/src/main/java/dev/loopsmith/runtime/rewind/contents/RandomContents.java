package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.SerialMethods;
import dev.loopsmith.state.Unsaved;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The seed and the spare Gaussian that {@code java.util.Random} keeps, also for a subclass. */
final class RandomContents extends Contents {
  private static final String CANNOT_BE_WRITTEN =
      "A tick has used the part of it that is java.util.Random's own, as nextGaussian() and super.next() do, and on this platform that cannot be put back. Override those too, or use loop.random() or new LoopRandom(seed)";

  @Unsaved
  private static final class State extends SerialStreams.Defaults {
    final long seed;

    /** NaN for none. */
    final double spare;

    State(long seed, double spare) {
      this.seed = seed;
      this.spare = spare;
    }

    @Override
    public long get(String name, long absent) {
      return seed;
    }

    @Override
    public double get(String name, double absent) {
      return Double.isNaN(spare) ? 0 : spare;
    }

    @Override
    public boolean get(String name, boolean absent) {
      return !Double.isNaN(spare);
    }
  }

  private final @Nullable SerialMethods serial = SerialMethods.of(Random.class);
  private final Memo<State> states = new Memo<>();
  private final Reader reader = SerialStreams.open(Reader::new);

  /** Such a class may never use or set the seed, which then differs between peers to no effect. */
  private final boolean hasOwnGenerator;

  RandomContents(boolean hasOwnGenerator) {
    this.hasOwnGenerator = hasOwnGenerator;
  }

  static boolean canWrite() {
    return SerialMethods.of(Random.class) != null;
  }

  @Override
  public void transfer(Object random, SlotBuffer slots) {
    reader.read(random);
    long seed;
    double spare;
    if (hasOwnGenerator) {
      State state =
          Objects.requireNonNull(slots.keep(slots.isRestoring() ? null : stateOf(random)));
      states.put(random, state);
      seed = state.seed;
      spare = state.spare;
    } else {
      seed = slots.whole(reader.seed);
      spare = slots.real(reader.spare());
    }
    if (!slots.isRestoring() || reader.has(seed, spare)) {
      return;
    } else if (serial == null) {
      slots.fault = CANNOT_BE_WRITTEN;
    } else {
      serial.read(random, SerialStreams.open(() -> new Writer(new State(seed, spare))));
    }
  }

  private State stateOf(Object random) {
    State last = states.get(random);
    return last != null && reader.has(last.seed, last.spare)
        ? last
        : new State(reader.seed, reader.spare());
  }

  @Override
  public String text(double[] numbers, int place) {
    return place < 2
        ? "seed " + Primitive.LONG.text(numbers[0], numbers[1])
        : "spare Gaussian " + numbers[place];
  }

  private final class Reader extends SerialStreams.Discarding {
    long seed;
    private double gaussian;
    private boolean hasGaussian;
    private final SerialStreams.Enough enough = new SerialStreams.Enough();
    private final PutField fields =
        new SerialStreams.Dropped() {
          @Override
          public void put(String name, long value) {
            seed = value;
          }

          @Override
          public void put(String name, double value) {
            gaussian = value;
          }

          @Override
          public void put(String name, boolean value) {
            hasGaussian = value;
          }
        };

    Reader() throws IOException {}

    void read(Object random) {
      if (serial != null) {
        serial.write(random, this);
      } else {
        writeUntilEnough(random);
      }
    }

    double spare() {
      return hasGaussian ? gaussian : Double.NaN;
    }

    boolean has(long otherSeed, double otherSpare) {
      return seed == otherSeed && Double.compare(spare(), otherSpare) == 0;
    }

    @Override
    public PutField putFields() {
      return fields;
    }

    @Override
    public void writeFields() {
      if (serial == null) {
        throw enough;
      }
    }
  }

  private static final class Writer extends ObjectInputStream {
    private final State state;

    Writer(State state) throws IOException {
      this.state = state;
    }

    @Override
    public GetField readFields() {
      return state;
    }
  }
}
