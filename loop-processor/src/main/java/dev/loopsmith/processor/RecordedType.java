package dev.loopsmith.processor;

import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * A type whose values can be recorded, and that the runtime does not know by itself.
 *
 * @param name its name in source, which is also its name in a recording
 * @param raw its class, with no type arguments
 * @param parts a record's components, a sealed type's subtypes, or the type of the elements
 */
record RecordedType(Kind kind, String name, TypeName raw, List<Component> parts) {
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
   */
  record Component(String label, String typeName, TypeName type) {}
}
