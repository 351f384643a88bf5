package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.LoopDifference;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.causes.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Passes on what verifying has found before one tick. */
public abstract class Recipient {
  private static final int MOST_LISTED = 20;

  abstract void report(Play play, List<Difference> differences);

  public static Recipient to(Consumer<? super LoopDifference> handler) {
    return new Recipient() {
      @Override
      void report(Play play, List<Difference> differences) {
        for (Difference difference : differences) {
          try {
            handler.accept(difference);
          } catch (Throwable thrown) {
            play.failures.handle(thrown);
          }
        }
      }
    };
  }

  /** Makes one entry of them all, in which each cause stands once. */
  public static Recipient toLog() {
    return new Recipient() {
      @Override
      void report(Play play, List<Difference> differences) {
        Log.warn(
            differences.size() == 1
                ? differences.get(0).toString()
                : entryOf(play.name(), differences));
      }
    };
  }

  private static String entryOf(String loop, List<Difference> differences) {
    Map<String, List<String>> byAdvice = new LinkedHashMap<>();
    for (Difference each : differences) {
      byAdvice.computeIfAbsent(each.advice, advice -> new ArrayList<>()).add(each.symptom);
    }
    StringBuilder entry =
        new StringBuilder("Verifying " + loop + " has " + differences.size() + " findings.");
    for (Map.Entry<String, List<String>> group : byAdvice.entrySet()) {
      boolean standsAlone = group.getKey().isEmpty();
      entry.append('\n').append(standsAlone ? "Fix these first" : group.getKey());
      entry.append(Wording.list(group.getValue(), standsAlone ? Integer.MAX_VALUE : MOST_LISTED));
    }
    return entry.toString();
  }
}
