package dev.loopsmith.runtime.rewind.format;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what keeps a game, as it is now, from replaying a recording. */
final class Compatibility {
  private Compatibility() {}

  /** Returns null if there is nothing. */
  static @Nullable String objection(GameTypes types, Header recorded) {
    Header game = types.header();
    if (!game.loopName.equals(recorded.loopName)) {
      return "it is a recording of " + recorded.loopName + ", and this loop is " + game.loopName;
    } else if (game.timing != recorded.timing || !game.ownRates().equals(recorded.ownRates())) {
      return "it was recorded with "
          + recorded.describeTiming()
          + ", and the game now has "
          + game.describeTiming();
    }
    Set<String> needed = new LinkedHashSet<>(recorded.gameInputTypes());
    // A replay passes over those of the runtime's own types that it does not know.
    recorded.inputTypes.stream().filter(game.shapes::containsKey).forEach(needed::add);
    for (int i = 0; i < recorded.members.size(); i++) {
      int own = game.members.indexOf(recorded.members.get(i));
      if (own >= 0 && !game.memberTypes.get(own).equals(recorded.memberTypes.get(i))) {
        return game.members.get(own)
            + " was recorded as "
            + recorded.memberTypes.get(i)
            + ", and is now "
            + game.memberTypes.get(own);
      } else if (own >= 0) {
        needed.add(game.memberTypes.get(own));
      }
    }
    for (Shape was : recorded.shapesOf(needed)) {
      Shape now = game.shapes.get(was.name);
      // A value of a sealed type is made as its subtype, which is checked in its turn.
      if (now == null ? was.kind != Shape.Kind.SEALED : !now.canHold(was)) {
        return "the type "
            + was.name
            + " has changed. It was "
            + was
            + (now == null ? ", and no hook or checksum names it now" : ", and is now " + now);
      }
    }
    return null;
  }

  /** Returns the recorded input types that no hook takes now. A file may have no such input. */
  static Set<String> untakenTypes(GameTypes types, Header recorded) {
    Set<String> untaken = new LinkedHashSet<>();
    // A hook of a type that cannot be recorded, such as Object, may take anything.
    if (types.unrecordable().isEmpty()) {
      untaken.addAll(recorded.gameInputTypes());
      untaken.removeIf(type -> isTaken(recorded.shape(type), types, recorded, new HashSet<>()));
    }
    return untaken;
  }

  static String objectionToInput(Shape shape) {
    return "it has inputs of the type "
        + (shape.kind == Shape.Kind.BOX ? shape.parts.get(0) + " (" + shape.name + ")" : shape.name)
        + ", which no @OnInput method takes now";
  }

  private static boolean isTaken(Shape shape, GameTypes types, Header recorded, Set<String> seen) {
    if (types.header().shapes.containsKey(shape.name)) {
      for (int i = 0; i < types.header().inputTypes.size(); i++) {
        if (types.inputClass(i).isAssignableFrom(types.binding(shape.name).type)) {
          return true;
        }
      }
    }
    return shape.kind == Shape.Kind.SEALED
        && shape.parts.stream()
            .allMatch(
                subtype ->
                    !seen.add(subtype) || isTaken(recorded.shape(subtype), types, recorded, seen));
  }
}
