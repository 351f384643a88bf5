package dev.loopsmith.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type whose values can be recorded, and that the runtime does not know by itself.
 *
 * @param name its name in source, which is also its name in a recording
 * @param raw its class, with no type arguments
 * @param parts the components of a record or a class, a sealed type's subtypes, or the type of the
 *     elements
 * @param hasRawMaker whether its constructor is called with raw types
 */
public record RecordedType(
    Kind kind, String name, TypeName raw, List<Component> parts, boolean hasRawMaker) {
  public enum Kind {
    ENUM,
    RECORD,
    /** A final class, which is stored as a record is. */
    CLASS,
    /** A Kotlin object, which is stored as a record with no components is. */
    OBJECT,
    SEALED,
    ARRAY,
    LIST
  }

  /**
   * A type within another.
   *
   * @param label the name of a component or a field; otherwise empty
   * @param reading what follows a dot to read that, such as {@code getX()}; otherwise empty
   * @param parameter what the constructor takes for that; otherwise null
   */
  public record Component(
      String label, String reading, String typeName, @Nullable TypeName parameter) {}
}
