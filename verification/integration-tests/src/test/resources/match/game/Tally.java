package game;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.match.PlayerChange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Each player counts aloud, and the game ends when all have said the last number. */
@LoopConfig(updatesPerSecond = 60)
final class Tally {
  static final int SEATS = 3;
  static final int NUMBERS = 60;

  private final List<List<Integer>> heard = new ArrayList<>();
  private final long[] lastTicks = new long[SEATS];
  private long mixed;

  Tally() {
    for (int seat = 0; seat < SEATS; seat++) {
      heard.add(new ArrayList<>());
    }
  }

  @OnInput
  void hear(Integer number, LoopTime time) {
    heard.get(time.player()).add(number);
    lastTicks[time.player()] = time.tick();
    mixed = 31 * mixed + number + time.player();
    if (number == NUMBERS / 2 - 1) {
      int player = time.player();
      time.whenFinal(() -> System.out.println("Player " + player + " is halfway"));
    }
  }

  @OnInput
  void change(PlayerChange change) {
    mixed = 31 * mixed + change.hashCode();
  }

  @Update
  void update(Loop loop) {
    mixed = 31 * mixed + loop.random().nextInt(1000);
    if (heard.stream().allMatch(numbers -> numbers.contains(NUMBERS - 1))) {
      loop.stop();
    }
  }

  @Override
  public String toString() {
    return heard + " by ticks " + Arrays.toString(lastTicks) + ", mixed to " + mixed;
  }
}
