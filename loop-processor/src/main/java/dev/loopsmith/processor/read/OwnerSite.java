package dev.loopsmith.processor.read;

import dev.loopsmith.processor.source.Declarations;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * A game, or a part of one, as the readers find it.
 *
 * @param type its class with the arguments that the field gives it
 * @param isExact whether the loop's variable has that very type, with no wildcard for an argument
 * @param field the field that holds it, or null for the game
 * @param above the site that has that field
 */
record OwnerSite(
    DeclaredType type,
    boolean isExact,
    Hierarchy hierarchy,
    @Nullable VariableElement field,
    @Nullable OwnerSite above) {
  TypeElement element() {
    return (TypeElement) type.asElement();
  }

  /** Returns its class as its own code sees it, with its type parameters for arguments. */
  DeclaredType ownType() {
    return (DeclaredType) element().asType();
  }

  TypeElement game() {
    return above == null ? element() : above.game();
  }

  /** Returns the names of the fields that lead here, with dots between. */
  String path() {
    if (field == null || above == null) {
      return "";
    }
    return (above.above == null ? "" : above.path() + ".") + field.getSimpleName();
  }

  /** Returns the nearest place in the game's own source, to show a mistake that has none. */
  Element placeInGame() {
    if (field == null || above == null) {
      return element();
    }
    return Declarations.ownerOf(field).equals(game()) ? field : above.placeInGame();
  }

  /** A mistake that only this game makes of another class's member is the game's. */
  Element placeOf(Element member) {
    return Declarations.ownerOf(member).equals(game()) ? member : field == null ? game() : field;
  }
}
