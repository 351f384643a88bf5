package dev.loopsmith.processor.model;

import dev.loopsmith.LoopConfig;
import java.util.ArrayList;
import java.util.List;

/**
 * Updates of one rate that always run one after the other.
 *
 * @param order the group's place among those that have a step at one instant
 */
public record UpdateGroup(double perSecond, int order, List<CallModel> calls) {
  /**
   * Joins the updates of each rate, except across one of another rate that may come between. A tie
   * counts, since the main rate can change at run time, and with it which is faster.
   */
  static List<UpdateGroup> of(List<CallModel> updates) {
    List<UpdateGroup> updateGroups = new ArrayList<>();
    UpdateGroup open = null;
    int order = 0;
    for (int i = 0; i < updates.size(); i++) {
      CallModel call = updates.get(i);
      boolean tiesWithLast = isTie(updates, i - 1);
      order += i > 0 && !tiesWithLast ? 1 : 0;
      double perSecond = call.hook().signature().perSecond();
      boolean tied = tiesWithLast || isTie(updates, i);
      if (open == null || open.perSecond() != perSecond || tied) {
        open = new UpdateGroup(perSecond, order, new ArrayList<>());
        updateGroups.add(open);
      }
      open.calls().add(call);
      open = tied ? null : open;
    }
    return updateGroups;
  }

  /** Returns whether this update and the next share an owner and an order. */
  private static boolean isTie(List<CallModel> updates, int index) {
    return index >= 0
        && index + 1 < updates.size()
        && updates.get(index).path().equals(updates.get(index + 1).path())
        && updates.get(index).hook().signature().order()
            == updates.get(index + 1).hook().signature().order();
  }

  public boolean isMain() {
    return perSecond == LoopConfig.MATCH_UPDATES;
  }
}
