package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.runtime.core.played.Grids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Hands out, in order, the lanes whose rates have a step at the present instant. */
final class Lanes {
  private static final Lane ONLY = new Lane(0, LoopConfig.MATCH_UPDATES, 0);

  private final Lane[] lanes;

  /** The distinct rates, with the main one first. */
  private final double[] rates;

  private final int[] rateOfLane;
  private final boolean[] stepped;
  private double sortedForPerSecond;
  private int next;
  private int current;

  Lanes(List<Lane> declared, double mainPerSecond) {
    lanes = declared.isEmpty() ? new Lane[] {ONLY} : declared.toArray(new Lane[0]);
    rateOfLane = new int[lanes.length];
    List<Double> distinct = new ArrayList<>();
    distinct.add(LoopConfig.MATCH_UPDATES);
    for (Lane lane : lanes) {
      if (!distinct.contains(lane.perSecond())) {
        distinct.add(lane.perSecond());
      }
      rateOfLane[lane.number()] = distinct.indexOf(lane.perSecond());
    }
    rates = new double[distinct.size()];
    for (int rate = 0; rate < rates.length; rate++) {
      rates[rate] = rate == Grids.MAIN_RATE ? mainPerSecond : distinct.get(rate);
    }
    stepped = new boolean[rates.length];
    next = lanes.length;
  }

  double[] rates() {
    return rates.clone();
  }

  /** Returns where to mark the rates that step at the next instant. */
  boolean[] steppedRates() {
    return stepped;
  }

  /** Starts on the rates that have been marked, and returns whether the main one is among them. */
  boolean beginInstant(double mainPerSecond) {
    if (sortedForPerSecond != mainPerSecond) {
      sortFor(mainPerSecond);
    }
    next = 0;
    return stepped[Grids.MAIN_RATE];
  }

  /** At one instant the lower order runs first, then the faster rate. */
  private void sortFor(double mainPerSecond) {
    sortedForPerSecond = mainPerSecond;
    rates[Grids.MAIN_RATE] = mainPerSecond;
    if (lanes.length > 1) {
      Arrays.sort(
          lanes,
          Comparator.comparingInt(Lane::order)
              .thenComparingDouble(lane -> -rates[rateOfLane[lane.number()]])
              .thenComparingInt(Lane::number));
    }
  }

  /** Moves to the instant's next lane, and returns whether there was one. */
  boolean advance() {
    while (next < lanes.length) {
      current = lanes[next++].number();
      if (stepped[rateOfLane[current]]) {
        return true;
      }
    }
    return false;
  }

  /** Leaves out the other lanes of the current one's rate, as an exception does within a lane. */
  void skipRestOfRate() {
    stepped[rateOfLane[current]] = false;
  }

  int current() {
    return current;
  }

  int currentRate() {
    return rateOfLane[current];
  }
}
