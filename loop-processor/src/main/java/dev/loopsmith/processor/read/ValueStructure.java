package dev.loopsmith.processor.read;

import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/**
 * How a loop takes a record or a final class apart, and makes it again.
 *
 * @param slots in the order of the constructor's parameters, which is their order in a recording
 * @param makers the constructor, or the field that holds a Kotlin object
 */
record ValueStructure(List<Slot> slots, List<? extends Element> makers) {
  /**
   * A component or a field.
   *
   * @param type its type, given the type arguments of the value that has it
   * @param parameter the type with which the constructor declares it
   * @param reader the field or the method that gives its value
   */
  record Slot(String label, TypeMirror type, TypeMirror parameter, Element reader) {}
}
