package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopPartTime;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.LoopTime;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A game in which any hook may do anything, and which writes down what its steps see. Its steps
 * choose with the loop's generator; all that should not matter to them comes from {@link #noise}.
 */
abstract class Saga {
  /** What the hooks outside steps may do besides disturbing the pacing. */
  enum Meddling {
    NOTHING,
    /** Send, change the rate and stop: all that a recording holds. */
    RECORDABLY,
    /** Also set timers and move parts, after which a replay may differ. */
    FREELY
  }

  record Word(int number) {}

  /** Some share instants with the other rates, and at some a tick is longer than their steps. */
  private static final double[] RATES = {3, 7, 20, 50, 59.94, 60, 144, 250};

  private static final double[] SPEEDS = {0, 0.3, 1, 1, 1, 7, Double.POSITIVE_INFINITY};

  private static final double[] PART_SPEEDS = {0, 0.1, 1 / 3.0, 1, 1, 2};

  final ManualClock clock = new ManualClock();
  final List<String> history = new ArrayList<>();
  final List<Part> parts = new ArrayList<>();
  Meddling meddling = Meddling.NOTHING;

  int ticks = 40;
  boolean throwsInSteps = true;
  boolean hasFinalEffects = true;

  /** Null for a calm run. */
  @Unsaved Random noise;

  /** How often its steps may still restore, and its frames seek. */
  @Unsaved int restoresLeft;

  @Unsaved int seeksLeft;

  @Unsaved int timesGoneBack;

  /** Null without rollback. It has a turn in every hook, as another thread would. */
  @Unsaved Runnable network;

  /** Under rollback, the lines that each kind of effect has been run for. */
  @Unsaved final List<String> heardOnce = new ArrayList<>();

  @Unsaved final List<String> heardFinal = new ArrayList<>();

  @LoopPart(order = -1)
  Room first;

  @LoopPart Lamp lamp;
  @LoopPart Room second;

  @LoopPart(order = 1)
  Hall hall;

  @Checksum int sum;

  private final List<LoopTimer> timers = new ArrayList<>();
  private Loop loop;
  private long lastTick;
  private LoopSnapshot saved;
  @Unsaved private boolean playing;

  /** Writes a line for a hook of a step, and then does something. */
  private void step(Object what) {
    note(what);
    disturb();
    Random random = loop.random();
    switch (random.nextInt(40)) {
      case 0, 1, 2 -> moveAPart(random);
      case 3, 4 -> setATimer(random);
      case 5 -> {
        // A stop hook's remaining() follows a rate that a stop hook set, which a replay ignores.
        if (!timers.isEmpty() && !Play.of(loop).inputs.isClosed()) {
          LoopTimer timer = timers.get(random.nextInt(timers.size()));
          note(timer.remaining() + " " + timer.cancel());
        }
      }
      case 6 -> {
        if (network == null || Play.of(loop).isInStep()) {
          long tick = send(random);
          note(playing ? tick : "sent");
        }
      }
      case 7 -> changeRate(random);
      case 8 -> {
        if (throwsInSteps) {
          note("failed");
          throw new IllegalStateException("step");
        }
      }
      case 9 -> note(random.nextGaussian());
      case 10, 11, 12 -> changeAPartsTime(random);
      case 13 -> saveOrRestore(random.nextBoolean());
      default -> {}
    }
  }

  private void note(Object what) {
    String line = loop.time().tick() + " " + loop.time().seconds() + " " + what;
    history.add(line);
    sum = 31 * sum + line.hashCode();
    if (network != null) {
      String key = tickOfHook() + " " + history.size() + " " + line;
      loop.time().once(key, () -> heardOnce.add(key));
      if (hasFinalEffects) {
        loop.time().whenFinal(() -> heardFinal.add(line));
      }
    }
  }

  /** A change of scene belongs to the tick that made it, though tick() has moved on. */
  private long tickOfHook() {
    Grids grids = Play.of(loop).played.grids();
    return Play.of(loop).isInStep() ? grids.nextTick() - (grids.isBetweenTicks() ? 0 : 1) : -1;
  }

  private void frame() {
    disturb();
    if (noise == null) {
      return;
    }
    switch (noise.nextInt(40)) {
      case 0, 1, 2, 3, 4, 5 -> loop.resume();
      case 6, 7 -> loop.setActive(true);
      case 8 -> loop.execute(this::frame);
      case 9 -> throw new IllegalStateException("frame");
      case 10, 11, 12 -> meddle();
      case 13 -> seek();
      default -> {}
    }
  }

  /** What the start hooks sent comes from outside, so it would not come a second time. */
  private long earliestToGoBackTo() {
    return lastTick - ticks + 4;
  }

  private void saveOrRestore(boolean saves) {
    long tick = loop.time().tick();
    if (restoresLeft == 0
        || !playing
        || tick < earliestToGoBackTo()
        || tick >= lastTick
        || !Play.of(loop).isInStep()) {
      return;
    } else if (saves) {
      saved = loop.history().snapshot();
    } else if (saved != null && !loop.time().isRerun()) {
      restoresLeft--;
      timesGoneBack++;
      loop.history().restore(saved);
    }
  }

  private void seek() {
    if (seeksLeft > 0 && loop.time().tick() > earliestToGoBackTo()) {
      seeksLeft--;
      timesGoneBack++;
      loop.history().seek(noise.nextLong(earliestToGoBackTo(), lastTick));
    }
  }

  private void meddle() {
    if (meddling == Meddling.NOTHING) {
      return;
    }
    switch (noise.nextInt(meddling == Meddling.FREELY ? 8 : 4)) {
      case 0, 1, 2 -> send(noise);
      case 3 -> changeRate(noise);
      case 4 -> setATimer(noise);
      case 5 -> changeAPartsTime(noise);
      default -> moveAPart(noise);
    }
    if (noise.nextInt(100) == 0 && !loop.isReplaying()) {
      loop.stop();
    }
  }

  private void disturb() {
    if (network != null) {
      network.run();
    }
    if (noise == null) {
      return;
    }
    switch (noise.nextInt(120)) {
      case 0 -> clock.advance(noise.nextLong(SECOND));
      case 1, 2, 3, 4 -> clock.advance(noise.nextLong(5 * MILLI));
      case 5 -> {
        loop.pause();
        loop.step(noise.nextInt(4));
      }
      case 6 -> loop.resume();
      case 7, 8 -> loop.setSpeed(SPEEDS[noise.nextInt(SPEEDS.length)]);
      case 9 -> loop.setActive(noise.nextInt(4) > 0);
      default -> {}
    }
  }

  private long send(Random random) {
    return loop.sendAt(loop.time().tick() + random.nextInt(4), new Word(random.nextInt(100)));
  }

  private void changeRate(Random random) {
    loop.setUpdatesPerSecond(RATES[random.nextInt(RATES.length)]);
  }

  private void setATimer(Random random) {
    String name = "timer " + timers.size();
    Part owner = random.nextBoolean() ? anyAssignedPart(random) : null;
    LoopTime time = owner == null ? loop.time() : loop.time().of(owner);
    Runnable task =
        () -> {
          if (owner != null) {
            owner.expectMoving("a timer");
            assertTrue(assignedParts().contains(owner));
          }
          step(name);
        };
    Duration delay = Duration.ofMillis(random.nextInt(300));
    // Repeats that set repeats would grow without end.
    timers.add(
        switch (random.nextInt(timers.size() < 8 ? 4 : 2)) {
          case 0 -> time.after(delay, task);
          case 1 -> time.afterTicks(random.nextInt(5), task);
          case 2 -> time.every(delay.plusMillis(50), task);
          default -> time.everyTicks(1 + random.nextInt(9), task);
        });
  }

  private List<Part> assignedParts() {
    return Stream.of(first, lamp, second, hall)
        .flatMap(
            part ->
                part instanceof Room room
                    ? Stream.of(room, room.left, room.right)
                    : Stream.of(part))
        .filter(Objects::nonNull)
        .toList();
  }

  private Part anyAssignedPart(Random random) {
    List<Part> assigned = assignedParts();
    return assigned.isEmpty() ? null : assigned.get(random.nextInt(assigned.size()));
  }

  private void changeAPartsTime(Random random) {
    Part part = anyAssignedPart(random);
    if (part != null) {
      LoopPartTime time = loop.time().of(part);
      switch (random.nextInt(5)) {
        case 0 -> time.pause();
        case 1, 2 -> time.resume();
        default -> time.setSpeed(PART_SPEEDS[random.nextInt(PART_SPEEDS.length)]);
      }
      note(part.name + " " + time.isPaused() + " " + time.speed() + " " + time.seconds());
    }
  }

  private void moveAPart(Random random) {
    Room room = pick(Room.class, Room::new, random);
    switch (random.nextInt(9)) {
      case 0 -> first = room;
      case 1 -> second = room;
      case 2 -> hall = pick(Hall.class, Hall::new, random);
      case 3 -> lamp = pick(Lamp.class, Lamp::new, random);
      case 4 -> {
        room = first;
        first = second;
        second = random.nextBoolean() ? room : null;
      }
      case 5 -> {
        second = random.nextBoolean() ? first : hall;
        first = null;
        hall = null;
      }
      default -> {
        if (room != null && random.nextBoolean()) {
          room.left = pick(Lamp.class, Lamp::new, random);
        } else if (room != null) {
          room.right = lamp;
          lamp = room.left;
          room.left = null;
        }
      }
    }
  }

  /** Returns null, a new part, or one of the latest, whether or not that is running. */
  private <P> P pick(Class<P> type, Supplier<P> maker, Random random) {
    int choice = random.nextInt(8);
    List<P> known = parts.stream().filter(type::isInstance).map(type::cast).toList();
    if (choice < known.size() && choice < 5) {
      return known.get(known.size() - 1 - choice);
    }
    return choice == 7 ? null : maker.get();
  }

  @OnStart
  void start() {
    lastTick = loop.time().tick() + ticks;
    first = new Room();
    first.left = new Lamp();
    step("start");
  }

  @BeforeFrame
  void before() {
    playing = true;
    frame();
  }

  @OnInput
  void hear(Word word) {
    step(word);
  }

  @Update(order = -3, unit = TimeUnit.MILLISECONDS)
  void count(long millis) {
    note(millis + " ms");
    if (loop.time().tick() == lastTick) {
      loop.stop();
    }
  }

  @Update(perSecond = 20, order = -2)
  void early(double seconds) {
    step("early " + seconds);
  }

  @Update
  void update(double seconds) {
    step("update " + seconds);
  }

  @Update(perSecond = 7, order = 2)
  void late() {
    step("late");
  }

  @Render
  void render() {
    frame();
  }

  @OnMetrics
  void report() {
    frame();
  }

  @OnStop
  void stop() {
    step("stop");
  }

  abstract class Part {
    private final String name = getClass().getSimpleName() + parts.size();
    boolean running;

    Part() {
      parts.add(this);
    }

    final void expect(boolean expected, String hook) {
      if (running != expected) {
        throw new AssertionError(hook + " of " + name + " came out of turn");
      }
    }

    final void expectMoving(String hook) {
      expect(true, hook);
      if (loop.time().of(this).isPaused()) {
        throw new AssertionError(hook + " came to " + name + " in its pause");
      }
    }

    @OnStart
    void enter(LoopPartTime time) {
      assertEquals(0.0, time.seconds());
      expect(false, "start");
      running = true;
      step("enter " + name);
    }

    @OnInput
    void overhear(Word word) {
      expectMoving("an input");
      step(name + " " + word);
    }

    @Update
    void update(double seconds, LoopPartTime time) {
      expectMoving("an update");
      step(name + " " + seconds + " at " + time.seconds());
    }

    @Render
    void render() {
      expect(true, "a render");
    }

    @OnStop
    void leave() {
      expect(true, "stop");
      running = false;
      step("leave " + name);
    }
  }

  final class Lamp extends Part {
    @Update(perSecond = 50, order = 1, unit = TimeUnit.MILLISECONDS)
    void flicker(long millis) {
      expectMoving("an update");
      step("flicker " + millis);
    }
  }

  class Room extends Part {
    @LoopPart(order = -1)
    Lamp left;

    @LoopPart Lamp right;
  }

  /** Has hooks that a field of its superclass lacks. */
  final class Hall extends Room {
    boolean open;

    @OnStart(order = 1)
    void open() {
      assertFalse(open);
      open = true;
    }

    @OnStop(order = 1)
    void shut() {
      assertTrue(open);
      open = false;
    }
  }

  static Saga under(Timing timing) {
    return switch (timing) {
      case FIXED -> new Fixed();
      case VARIABLE -> new Variable();
      case SEMI_FIXED -> new SemiFixed();
      case FRAME_SKIP -> new FrameSkip();
    };
  }

  abstract LoopBuilder<? extends Loop> bareBuilder();

  Loop build(Consumer<LoopBuilder<? extends Loop>> settings) {
    LoopBuilder<? extends Loop> builder =
        bareBuilder().clock(clock).metricsIntervalMillis(100).onError(this::recover);
    settings.accept(builder);
    loop = builder.build();
    return loop;
  }

  private void recover(Exception failure) {
    if (!"step".equals(failure.getMessage())
        && !"frame".equals(failure.getMessage())
        && !(failure instanceof RejectedExecutionException)) {
      throw new AssertionError(failure);
    }
    disturb();
  }

  @LoopConfig
  static final class Fixed extends Saga {
    @Override
    LoopBuilder<? extends Loop> bareBuilder() {
      return Saga_FixedLoop.builder(this);
    }
  }

  @LoopConfig(timing = Timing.VARIABLE)
  static final class Variable extends Saga {
    @Override
    LoopBuilder<? extends Loop> bareBuilder() {
      return Saga_VariableLoop.builder(this);
    }
  }

  @LoopConfig(timing = Timing.SEMI_FIXED)
  static final class SemiFixed extends Saga {
    @Override
    LoopBuilder<? extends Loop> bareBuilder() {
      return Saga_SemiFixedLoop.builder(this);
    }
  }

  @LoopConfig(timing = Timing.FRAME_SKIP)
  static final class FrameSkip extends Saga {
    @Override
    LoopBuilder<? extends Loop> bareBuilder() {
      return Saga_FrameSkipLoop.builder(this);
    }
  }
}
