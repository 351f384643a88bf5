package dev.loopsmith.benchmarks.history;

import com.esotericsoftware.kryo.Kryo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.fory.Fory;
import org.apache.fory.config.Language;
import org.apache.fory.logging.LoggerFactory;
import org.apache.fory.memory.MemoryBuffer;

/** The ways of saving that Loopsmith is measured against. Each keeps a ring of whole states. */
final class Peers {
  private static final List<Class<?>> CLASSES =
      List.of(
          World.class,
          Entity.Hitbox.class,
          Entity.Pickup.class,
          Entity.Monster.class,
          Entity.Monster.Mood.class,
          Entity.Missile.class);

  private Peers() {}

  private abstract static class Ring extends Contender {
    private int newest;

    Ring(String name, World.Plan plan) {
      super(name, plan);
    }

    abstract void save(int slot);

    abstract void restore(int slot);

    @Override
    final void tickAndSave(Meter meter) {
      world.tick();
      newest = (newest + 1) % KEPT_TICKS;
      meter.measure(() -> save(newest));
    }

    @Override
    final void tickAndRestore(Meter meter) {
      world.tick();
      meter.measure(() -> restore(newest));
    }
  }

  /** Like Loopsmith, it writes back into the same objects. */
  static final class ByHand extends Ring {
    private final SaveSlot[] slots = new SaveSlot[KEPT_TICKS];

    ByHand(World.Plan plan) {
      super("By hand", plan);
      Arrays.setAll(slots, slot -> new SaveSlot(plan.entities()));
    }

    @Override
    void save(int slot) {
      world.save(slots[slot].rewind());
    }

    @Override
    void restore(int slot) {
      world.load(slots[slot].rewind());
    }
  }

  /** Its quickest setting that keeps shared references, with buffers that are used again. */
  static final class ForySerializer extends Ring {
    private final MemoryBuffer[] buffers = new MemoryBuffer[KEPT_TICKS];
    private final Fory fory;

    ForySerializer(World.Plan plan) {
      super("Fory, serializer", plan);
      LoggerFactory.disableLogging();
      fory =
          Fory.builder()
              .withLanguage(Language.JAVA)
              .withRefTracking(true)
              .withCompatible(false)
              .withNumberCompressed(false)
              .withCodegen(true)
              .withAsyncCompilation(false)
              .requireClassRegistration(true)
              .build();
      CLASSES.forEach(fory::register);
      Arrays.setAll(buffers, slot -> MemoryBuffer.newHeapBuffer(80 * plan.entities()));
    }

    @Override
    void save(int slot) {
      buffers[slot].writerIndex(0);
      fory.serialize(buffers[slot], world);
    }

    @Override
    void restore(int slot) {
      buffers[slot].readerIndex(0);
      world = (World) fory.deserialize(buffers[slot]);
    }
  }

  /** It restores by copying the copy, since a state may be wanted again. */
  static final class KryoCopy extends Ring {
    private final World[] copies = new World[KEPT_TICKS];
    private final Kryo kryo = new Kryo();

    KryoCopy(World.Plan plan) {
      super("Kryo, copy", plan);
      kryo.register(ArrayList.class);
      CLASSES.forEach(kryo::register);
    }

    @Override
    void save(int slot) {
      copies[slot] = kryo.copy(world);
    }

    @Override
    void restore(int slot) {
      world = kryo.copy(copies[slot]);
    }
  }
}
