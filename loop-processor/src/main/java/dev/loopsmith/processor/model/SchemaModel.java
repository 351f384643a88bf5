package dev.loopsmith.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a recording of a game holds.
 *
 * @param inputTypes the names of the types of its inputs
 * @param unrecordable for each input that cannot be recorded, why
 */
public record SchemaModel(
    List<RecordedType> types,
    List<String> inputTypes,
    List<String> unrecordable,
    List<Member> checksums) {
  /**
   * A {@code @Checksum} field or method.
   *
   * @param path that of the part which has it; empty for the game
   * @param staticOwner the class to read it from, or null to read it from its owner
   */
  public record Member(
      String path,
      String name,
      boolean isMethod,
      @Nullable ClassName staticOwner,
      String typeName) {
    public String label() {
      return path.isEmpty() ? name : path + "." + name;
    }
  }

  public boolean isEmpty() {
    return inputTypes.isEmpty() && unrecordable.isEmpty() && checksums.isEmpty();
  }
}
