package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.runtime.core.control.Inputs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One tick's inputs: by player, and then in the order given. For one thread at a time. */
final class TickInputs {
  private static final int USUAL_ROOM = 16;

  private int[] players = new int[2];
  private final List<Object> inputs = new ArrayList<>(2);

  void add(int player, Object input) {
    int count = inputs.size();
    if (count == players.length) {
      players = Arrays.copyOf(players, 2 * count);
    }
    int place = count;
    for (; place > 0 && players[place - 1] > player; place--) {
      players[place] = players[place - 1];
    }
    players[place] = player;
    inputs.add(place, input);
  }

  /** Removes a player's inputs, and returns how many there were. */
  int remove(int player) {
    int count = inputs.size();
    for (int place = count - 1; place >= 0; place--) {
      if (players[place] == player) {
        inputs.remove(place);
        System.arraycopy(players, place + 1, players, place, inputs.size() - place);
      }
    }
    return count - inputs.size();
  }

  void addTo(List<Object> taken) {
    for (int place = 0; place < inputs.size(); place++) {
      Inputs.addOfPlayer(taken, players[place], inputs.get(place));
    }
  }

  /** Takes each input off its player's count. Returns whether this is small enough to use again. */
  boolean clear(int[] countsByPlayer) {
    for (int place = 0; place < inputs.size(); place++) {
      countsByPlayer[players[place]]--;
    }
    inputs.clear();
    return players.length <= USUAL_ROOM;
  }
}
