package game;

import java.util.ArrayList;
import java.util.List;

final class Loot {
  static final List<Integer> DROPS = new ArrayList<>();

  private Loot() {}
}
