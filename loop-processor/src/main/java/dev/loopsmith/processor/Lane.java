package dev.loopsmith.processor;

import dev.loopsmith.LoopConfig;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Updates of one rate that always run one after the other.
 *
 * @param order the lane's place among those that have a step at one instant
 */
record Lane(double perSecond, int order, List<Hook> hooks) {
  /** Joins the updates of each rate, except across one of another rate that may come between. */
  static List<Lane> of(List<Hook> updates) {
    List<Lane> lanes = new ArrayList<>();
    Map<Double, Lane> open = new HashMap<>();
    for (Hook hook : updates) {
      Hook.Signature signature = hook.signature();
      Lane lane = open.get(signature.perSecond());
      if (lane == null || lane.isCrossedBefore(signature.order(), updates)) {
        lane = new Lane(signature.perSecond(), signature.order(), new ArrayList<>());
        lanes.add(lane);
        open.put(signature.perSecond(), lane);
      }
      lane.hooks().add(hook);
    }
    return lanes;
  }

  /** A tie counts, since the main rate can change at run time, and with it which is faster. */
  private boolean isCrossedBefore(int nextOrder, List<Hook> updates) {
    for (Hook other : updates) {
      Hook.Signature signature = other.signature();
      if (signature.perSecond() != perSecond
          && signature.order() >= order
          && signature.order() <= nextOrder) {
        return true;
      }
    }
    return false;
  }

  boolean isMain() {
    return perSecond == LoopConfig.MATCH_UPDATES;
  }
}
