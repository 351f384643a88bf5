package dev.loopsmith.runtime.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Plays a small world that is built on some library, in each of the ways that go back. */
@LoopConfig(updatesPerSecond = 50)
final class Sandbox {
  static final long TICK = 20_000_000;
  static final float SECONDS = 0.02f;
  private static final int TICKS = 48;

  interface World {
    /** Makes or removes something, or moves it, as the number says. */
    void obey(int order);

    void step();

    /** Does what drawing would. */
    default void draw() {}

    /** Returns what a player would see, by the library's own calls. */
    String describe();
  }

  final World world;

  /** The last run of each tick. */
  @Unsaved final Map<Long, String> seen = new TreeMap<>();

  Sandbox(World world) {
    this.world = world;
  }

  @OnInput
  void obey(Integer order) {
    world.obey(order);
  }

  @Update
  void step(LoopTime time) {
    world.step();
    seen.put(time.tick(), world.describe());
  }

  @Render
  void draw() {
    world.draw();
  }

  LoopBuilder<SandboxLoop> builder() {
    return SandboxLoop.builder(this).clock(new ManualClock()).seed(1);
  }

  static void assertGoesBack(Supplier<World> worlds) {
    assertGoesBack(worlds, builder -> builder);
  }

  static void assertGoesBack(
      Supplier<World> worlds, UnaryOperator<LoopBuilder<SandboxLoop>> setUp) {
    Sandbox plain = new Sandbox(worlds.get());
    playUpToTheEnd(plain.builder().build());
    assertThat(Set.copyOf(plain.seen.values())).as("pictures").hasSizeGreaterThan(TICKS / 2);

    Sandbox rewound = new Sandbox(worlds.get());
    Loop loop = setUp.apply(rewound.builder()).keepHistory(Duration.ofSeconds(5)).build();
    playUpToTheEnd(loop);
    for (int tick : new int[] {30, 7}) {
      loop.history().seek(tick);
      loop.advance(0);
      assertThat(rewound.world.describe()).as("at %d", tick).isEqualTo(plain.seen.get(tick - 1L));
      playUpToTheEnd(loop);
      assertThat(rewound.seen).as("from %d", tick).isEqualTo(plain.seen);
    }

    List<LoopDifference> found = new ArrayList<>();
    Sandbox verified = new Sandbox(worlds.get());
    playUpToTheEnd(setUp.apply(verified.builder()).verify(found::add).build());
    assertThat(found).isEmpty();
    assertThat(verified.seen).isEqualTo(plain.seen);

    List<Long> onTime = playAsPeer(worlds.get(), setUp, 0, 1, plain);
    assertThat(onTime).doesNotHaveDuplicates();
    assertThat(playAsPeer(worlds.get(), setUp, 4, 2, plain)).isEqualTo(onTime);
    assertThat(playAsPeer(worlds.get(), setUp, 7, 1, plain)).isEqualTo(onTime);
  }

  private static boolean hasOrder(long tick) {
    return tick >= 0 && tick < TICKS && tick % 3 == 1;
  }

  private static void playUpToTheEnd(Loop loop) {
    for (long tick = loop.time().tick(); tick < TICKS; tick++) {
      if (hasOrder(tick)) {
        loop.send((int) tick / 3);
      }
      loop.advance(TICK);
    }
  }

  /** Returns the checksums of a peer that hears each order late, and draws so often in a tick. */
  private static List<Long> playAsPeer(
      World world,
      UnaryOperator<LoopBuilder<SandboxLoop>> setUp,
      int delay,
      int frames,
      Sandbox plain) {
    Sandbox peer = new Sandbox(world);
    Loop loop = setUp.apply(peer.builder()).rollback(8).build();
    for (long heard = -delay; heard < TICKS; heard++) {
      if (hasOrder(heard)) {
        loop.rollback().submit(0, heard, (int) heard / 3);
      }
      if (heard >= 0) {
        loop.rollback().confirm(heard);
      }
      for (int frame = 0; frame < frames; frame++) {
        loop.advance(TICK / frames);
      }
    }
    assertThat(loop.rollback().rollbacks() > 0).isEqualTo(delay > 0);
    assertThat(peer.seen).as("%d ticks late", delay).containsAllEntriesOf(plain.seen);
    List<Long> checksums = new ArrayList<>();
    for (long tick = 0; tick < TICKS; tick++) {
      checksums.add(loop.rollback().checksum(tick));
    }
    return checksums;
  }

  /** Returns the checksum after one tick. */
  static long checksumOf(World world) {
    Loop loop = new Sandbox(world).builder().rollback(0).build();
    loop.rollback().confirm(0);
    loop.advance(TICK);
    return loop.rollback().checksum(0);
  }

  /** Returns a world that only holds something. */
  static World holding(Object held) {
    return new Holding(held);
  }

  private record Holding(Object held) implements World {
    @Override
    public void obey(int order) {}

    @Override
    public void step() {}

    @Override
    public String describe() {
      return "";
    }
  }
}
