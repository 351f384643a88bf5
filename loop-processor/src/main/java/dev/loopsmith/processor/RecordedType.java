package dev.loopsmith.processor;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type whose values can be recorded, and that the runtime does not know by itself.
 *
 * @param name its name in source, which is also its name in a recording
 * @param raw its class, with no type arguments
 * @param parts a record's components, a sealed type's subtypes, or the type of the elements
 * @param hasRawMaker whether a record's constructor is called with raw types
 */
record RecordedType(
    Kind kind, String name, TypeName raw, List<Component> parts, boolean hasRawMaker) {
  enum Kind {
    ENUM,
    RECORD,
    SEALED,
    ARRAY,
    LIST
  }

  /**
   * A type within another.
   *
   * @param label a record component's name; otherwise empty
   * @param parameter what a record's constructor takes for it; otherwise null
   */
  record Component(String label, String typeName, @Nullable TypeName parameter) {}
}
