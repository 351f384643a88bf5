package dev.loopsmith.runtime.rewind.causes;

import dev.loopsmith.runtime.rewind.flow.Stage;
import dev.loopsmith.runtime.rewind.flow.StaticChange;
import dev.loopsmith.runtime.rewind.flow.Suspect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what was found in a game's code, and the fix. */
public final class Wording {
  static final String UNCHECKED =
      "The game goes on, but what that code does to static fields, or with chance and clocks, is not checked";

  private static final int MOST_OTHER_LINES = 3;
  private static final int MOST_LISTED = 100;

  private Wording() {}

  public static String of(StaticChange change) {
    StringBuilder text =
        new StringBuilder(change.field)
            .append(change.isOfConstants ? " is part of an enum's constants" : " is static")
            .append(
                change.assigns
                    ? ", and a tick can assign it at "
                    : ", and a tick can change what it holds at ")
            .append(change.way.get(0));
    if (change.way.size() > 1) {
      text.append(" (from ").append(join(change.way.stream().skip(1), ", from ")).append(')');
    }
    int others = change.otherLines.size();
    if (others > 0) {
      text.append(", and at ")
          .append(join(change.otherLines.stream().limit(MOST_OTHER_LINES), ", "));
      text.append(others > MOST_OTHER_LINES ? " and " + (others - MOST_OTHER_LINES) + " more" : "");
    }
    return text.append(". To have it go back, add .saveStatics(")
        .append(change.literal)
        .append(") to the builder. If it need not, mark it @Unsaved, or add .unsavedStatics(")
        .append(change.literal)
        .append(')')
        .append(change.isHidden ? ". You may have to make that class public" : "")
        .toString();
  }

  static String ofChance(String loop, List<Suspect> suspects) {
    return "These lines can give another result in each run of "
        + loop
        + ", so its replays and its peers may differ. "
        + fixesOf(suspects)
        + listOf(suspects);
  }

  /** Returns what a mismatch adds, on lines of its own, or else an empty text. */
  public static String ofMismatch(List<Suspect> suspects) {
    return suspects.isEmpty()
        ? ""
        : "\nThese lines can give another result in each run. "
            + fixesOf(suspects)
            + listOf(suspects);
  }

  static String ofDisposals(String loop, List<Suspect> suspects) {
    return "Ticks of "
        + loop
        + " close or dispose of what its state refers to, and going back would not bring that back. Do it in time.whenForgotten(() -> ...)"
        + listOf(suspects);
  }

  private static String listOf(List<Suspect> suspects) {
    List<String> lines = new ArrayList<>();
    suspects.forEach(each -> lines.add(each + (each.stage == Stage.SET_UP ? ", in set-up" : "")));
    return list(lines, MOST_LISTED);
  }

  /** Returns a colon, and each item on a line of its own. */
  public static String list(List<String> items, int most) {
    return ":\n  "
        + join(items.stream().limit(most), "\n  ")
        + (items.size() > most ? "\n  and " + (items.size() - most) + " more" : "");
  }

  /** Returns a sentence that names the lines, and one with the fix for each kind of them. */
  public static String ofLikely(List<Suspect> suspects) {
    if (suspects.get(0).kind == Suspect.Kind.OUTSIDE) {
      return "It is changed at "
          + join(suspects.stream().map(each -> each.line), " or ")
          + ". "
          + fixesOf(suspects);
    }
    return "The likely cause is " + join(suspects.stream(), ", or ") + ". " + fixesOf(suspects);
  }

  /** For suspects that nothing ties to the field. */
  public static String ofPossible(List<Suspect> suspects) {
    return "It may come from "
        + join(suspects.stream().limit(MOST_OTHER_LINES), ", or ")
        + ". "
        + fixesOf(suspects);
  }

  private static String fixesOf(List<Suspect> suspects) {
    return join(suspects.stream().map(each -> fixOf(each.kind)).distinct(), ". ");
  }

  public static String fixOf(Suspect.Kind kind) {
    switch (kind) {
      case RANDOM:
        return "Take chance from loop.random()";
      case CLOCK:
        return "Take time from LoopTime's ticks and timers";
      case STATIC:
        return "Give the class of a static field to the builder's saveStatics(), or let no tick depend on it";
      case UNSAVED:
        return "Let no tick depend on what is unsaved, or send its changes as inputs";
      case POLL:
        return "Ask that in a frame's hook, and send what a tick needs of it as an input";
      default:
        return "Change it in an @Update or by an input; or if no tick depends on it, mark it @Unhashed, or @Unsaved if it need not go back";
    }
  }

  private static String join(Stream<?> items, String between) {
    return items.map(Object::toString).collect(Collectors.joining(between));
  }
}
