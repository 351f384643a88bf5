package dev.loopsmith.runtime.time;

import dev.loopsmith.LoopConfig;

/**
 * One sequence of steps that a loop asks for.
 *
 * @param perSecond a fixed rate, or {@link LoopConfig#MATCH_UPDATES} to follow the timing policy
 * @param order its place among the steps that end at one instant
 */
public record LaneSpec(double perSecond, int order) {
  static final LaneSpec MAIN = new LaneSpec(LoopConfig.MATCH_UPDATES, 0);

  boolean isMain() {
    return perSecond == LoopConfig.MATCH_UPDATES;
  }
}
