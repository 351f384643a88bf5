package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopConfig;

/** Update hooks of one rate that run together. Generated code knows a lane by its number. */
public final class Lane {
  private final int number;
  private final double perSecond;
  private final int order;

  /** Makes a lane at a fixed rate, or at {@link LoopConfig#MATCH_UPDATES}. */
  public Lane(int number, double perSecond, int order) {
    this.number = number;
    this.perSecond = perSecond;
    this.order = order;
  }

  int number() {
    return number;
  }

  double perSecond() {
    return perSecond;
  }

  int order() {
    return order;
  }
}
