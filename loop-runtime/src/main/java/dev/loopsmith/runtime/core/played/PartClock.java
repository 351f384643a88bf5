package dev.loopsmith.runtime.core.played;

import dev.loopsmith.LoopPartTime;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One part's own time. It is a straight line in game time from its last change of pace, so a tick
 * costs it nothing. The loop's thread changes it, and any thread may read it.
 */
public final class PartClock implements TimerSet.Now, Saved {
  enum Stage {
    ASSIGNED,
    RUNNING,
    ENDED
  }

  private final PartClocks clocks;
  private final Object lock;
  private final TimerSet.Now loop;
  private final Object part;
  private final TimerSet ownTimers;
  private volatile @Nullable LoopPartTime view;

  private Stage stage = Stage.ASSIGNED;
  private boolean paused;
  private double ownSpeed = 1;

  // With its owners' taken in.
  private boolean held = true;
  private double speed = 1;

  /** For each rate, whether it has had no step since it was held. Null if it has had them all. */
  private boolean @Nullable [] still;

  /** Null while its whole units are the loop's, which is until it is first held or slowed. */
  private @Nullable Remainders remainders;

  private Line line;

  PartClock(PartClocks clocks, Timers timers, Object part) {
    this.clocks = clocks;
    this.part = part;
    lock = timers;
    loop = timers.ofLoop().now();
    ownTimers = new TimerSet(timers, this);
    line = new Line(0, 0, false, 0);
  }

  public TimerSet ownTimers() {
    return ownTimers;
  }

  public @Nullable LoopPartTime view() {
    return view;
  }

  /** Returns the game's view of it, which is the first that was offered. */
  public LoopPartTime offerView(LoopPartTime offered) {
    synchronized (lock) {
      LoopPartTime first = view == null ? offered : view;
      view = first;
      return first;
    }
  }

  public void setPaused(boolean nowPaused) {
    synchronized (lock) {
      paused = nowPaused;
      clocks.refresh();
    }
  }

  public boolean isPaused() {
    synchronized (lock) {
      return paused;
    }
  }

  public void setOwnSpeed(double newSpeed) {
    synchronized (lock) {
      ownSpeed = newSpeed;
      clocks.refresh();
    }
  }

  public double ownSpeed() {
    synchronized (lock) {
      return ownSpeed;
    }
  }

  /** Returns whether it has had no step of this rate since it was held. */
  public boolean isStill(int rate) {
    synchronized (lock) {
      return still != null && still[rate];
    }
  }

  @Override
  public long tick() {
    synchronized (lock) {
      return line.ownTicks + (line.runs ? loop.tick() - line.tick : 0);
    }
  }

  @Override
  public double startNanos() {
    synchronized (lock) {
      return line.ownNanos + (loop.startNanos() - line.gameNanos) * line.speed;
    }
  }

  @Override
  public double startNanosOf(double laterTick) {
    double loopTick = laterTick + (double) (loop.tick() - tick());
    return startNanos() + (loop.startNanosOf(loopTick) - loop.startNanos()) * speed;
  }

  /** Its rounding errors are those of game time, which may be far larger than its own. */
  @Override
  public double reachedNanos() {
    return startNanos() + 0.999 + loop.startNanos() * 4e-15 * Math.max(1, speed);
  }

  @Override
  public double speed() {
    return speed;
  }

  @Override
  public boolean runsTimers() {
    return !held && clocks.isAssigned(part);
  }

  Object part() {
    return part;
  }

  boolean isHeld() {
    return held;
  }

  boolean isRunning() {
    return stage == Stage.RUNNING;
  }

  boolean hasEnded() {
    return stage == Stage.ENDED;
  }

  long whole(int rate, Grid grid, TimeUnit unit) {
    return remainders == null ? grid.whole(unit) : remainders.whole(rate, grid, speed, unit);
  }

  /** Returns whether its hooks are called just as if it had no time of its own. */
  boolean isPlain() {
    return !isRunning() || (!held && speed == 1 && still == null && isCounted());
  }

  void begin() {
    stage = Stage.RUNNING;
  }

  void end() {
    stage = Stage.ENDED;
    held = true;
    count();
    ownTimers.close();
  }

  /** Takes in what it and its owners have been set to. */
  void setPace(boolean nowHeld, double newSpeed, int rates) {
    held = nowHeld;
    speed = newSpeed;
    if (remainders == null && (held || speed != 1)) {
      remainders = new Remainders(rates);
    }
    if (held) {
      still = new boolean[rates];
      Arrays.fill(still, true);
    }
  }

  /** Lets the whole of the tick under way, and those after it, count at the present pace. */
  void count() {
    if (!isCounted()) {
      line = new Line(startNanos(), tick(), !held, held ? 0 : speed);
    }
  }

  private boolean isCounted() {
    return line.runs == !held && (held || line.speed == speed);
  }

  /** Takes note that a step of this rate has come to the part. */
  void step(int rate) {
    if (rate == Grids.MAIN_RATE) {
      count();
    }
    if (still != null && !held) {
      still[rate] = false;
      for (boolean rateIsStill : still) {
        if (rateIsStill) {
          return;
        }
      }
      still = null;
    }
  }

  @Override
  public void transfer(Slots slots) {
    stage = Objects.requireNonNull(slots.follow(stage));
    paused = slots.flag(paused);
    ownSpeed = slots.real(ownSpeed);
    held = slots.flag(held);
    speed = slots.real(speed);
    still = slots.follow(still);
    remainders = slots.follow(remainders);
    line = Objects.requireNonNull(slots.follow(line));
    slots.follow(ownTimers);
  }

  /** The part's time from the start of the tick in which this was made. */
  private final class Line implements Saved {
    final double gameNanos = loop.startNanos();
    final long tick = loop.tick();
    final double ownNanos;
    final long ownTicks;
    final boolean runs;
    final double speed;

    Line(double ownNanos, long ownTicks, boolean runs, double speed) {
      this.ownNanos = ownNanos;
      this.ownTicks = ownTicks;
      this.runs = runs;
      this.speed = speed;
    }

    /** It never changes, but verifying and checksums must see it. */
    @Override
    public void transfer(Slots slots) {
      slots.real(gameNanos);
      slots.whole(tick);
      slots.real(ownNanos);
      slots.whole(ownTicks);
      slots.flag(runs);
      slots.real(speed);
    }
  }
}
