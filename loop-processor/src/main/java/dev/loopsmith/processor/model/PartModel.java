package dev.loopsmith.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @LoopPart} field, as it is reached from one game.
 *
 * @param path the names of the fields that lead to it, with dots between
 * @param staticOwner the class to read the field from, or null to read it from its owner
 * @param needsCast whether a wildcard in its owner's type hides the field's type from the loop
 */
public record PartModel(
    String path,
    @Nullable ClassName staticOwner,
    TypeName type,
    boolean needsCast,
    boolean isUnsaved,
    int order,
    OwnerModel owner) {
  public String fieldName() {
    return path.substring(path.lastIndexOf('.') + 1);
  }

  /** Returns the path of the part that has this one; empty if the game does. */
  public String ownersPath() {
    return path.substring(0, Math.max(0, path.lastIndexOf('.')));
  }
}
