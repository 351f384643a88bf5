package dev.loopsmith.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How the names of wait strategies are compared. */
public final class StrategyNames {
  public static final List<String> BUILT_IN = BuiltInStrategy.ids();

  private StrategyNames() {}

  public static String normalize(String name) {
    return Text.strip(name).toLowerCase(Locale.ROOT);
  }

  /** Returns the candidate that the name is most likely a slip for, if any is close. */
  public static Optional<String> nearest(String name, Collection<String> candidates) {
    String typed = normalize(name);
    return candidates.stream()
        .filter(candidate -> edits(typed, candidate) <= (candidate.length() <= 4 ? 1 : 2))
        .min(Comparator.comparingInt(candidate -> edits(typed, candidate)));
  }

  /** Counts insertions, deletions, replacements and swaps of neighbours. */
  private static int edits(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
