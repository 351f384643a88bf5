package dev.loopsmith.runtime.rewind.rollback;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One loop's part of the memory that all the loops of a JVM have for final states. Each claims what
 * it needs, and the largest claims are cut to one level. A claim is a power of two and never falls,
 * so a steady frame takes no lock here.
 */
final class Allowance extends WeakReference<KeptStates> {
  /** Loops that have ended share what the others leave, and at least this much of the budget. */
  private static final double LEAST_FOR_ENDED = 1 / 8.0;

  /** A loop that runs no tick is trimmed by another, once the level has fallen to this share. */
  private static final double FALL_TO_SWEEP = 7 / 8.0;

  private static final ReferenceQueue<KeptStates> DROPPED = new ReferenceQueue<>();

  /** Also the lock for both groups. */
  private static final Set<Allowance> ALL = new HashSet<>();

  private static final Group RUNNING = new Group();
  private static final Group ENDED = new Group();

  /** Loops with one level. */
  private static final class Group {
    /** How many claim each power of two. */
    final int[] claims = new int[Long.SIZE];

    volatile double level = Double.POSITIVE_INFINITY;
    double highestSinceSweep;

    /** Sets the level, adds the loops that must now be trimmed, and returns the bytes left. */
    double divide(double bytes, List<KeptStates> toTrim) {
      int loops = 0;
      for (int count : claims) {
        loops += count;
      }
      double left = bytes;
      for (int power = 0; loops > 0 && bytesOf(power) * loops <= left; power++) {
        left -= bytesOf(power) * claims[power];
        loops -= claims[power];
      }
      level = loops == 0 ? bytes : left / loops;
      highestSinceSweep = Math.max(highestSinceSweep, level);
      if (loops > 0 && level < FALL_TO_SWEEP * highestSinceSweep) {
        highestSinceSweep = level;
        for (Allowance each : ALL) {
          KeptStates states = each.get();
          if (states != null && each.group == this && bytesOf(each.power) > level) {
            toTrim.add(states);
          }
        }
      }
      return loops == 0 ? left : 0;
    }
  }

  private final double budget;
  private volatile Group group = RUNNING;

  /** Of the claim, or -1 before the first. */
  private volatile int power = -1;

  /** Makes one that claims nothing yet. Every loop gives the same budget. */
  Allowance(KeptStates states, double budget) {
    super(states, DROPPED);
    this.budget = budget;
  }

  private static double bytesOf(int power) {
    return power < 0 ? 0 : (double) (1L << power);
  }

  /** Returns the most that this loop may keep now. */
  double bytes() {
    return Math.min(bytesOf(power), group.level);
  }

  /** Asks for so much in all. It may trim other loops, so the caller must not hold its own row. */
  void claim(double bytes) {
    for (Reference<?> dropped = DROPPED.poll(); dropped != null; dropped = DROPPED.poll()) {
      ((Allowance) dropped).change(ENDED, -1);
    }
    int needed = power;
    while (bytesOf(needed) < Math.min(bytes, group.level)) {
      needed++;
    }
    if (needed > power) {
      change(group, needed);
    }
  }

  /** Gives way to the loops that still run. The caller must not hold its own row. */
  void end() {
    change(ENDED, power);
  }

  private void change(Group newGroup, int newPower) {
    List<KeptStates> toTrim = new ArrayList<>();
    synchronized (ALL) {
      if (ALL.remove(this)) {
        group.claims[power]--;
      }
      group = newGroup;
      power = newPower;
      if (newPower >= 0) {
        ALL.add(this);
        newGroup.claims[newPower]++;
      }
      ENDED.divide(Math.max(RUNNING.divide(budget, toTrim), LEAST_FOR_ENDED * budget), toTrim);
    }
    for (KeptStates states : toTrim) {
      states.shrink();
    }
  }
}
