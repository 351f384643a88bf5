package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.FieldInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field, of all objects that have it. */
final class FieldSlot extends Slot {
  final FieldInfo field;

  /** Whether it is no part of a state, or holds only what a library works out from the rest. */
  final boolean isLeftOut;

  final List<Op> writes = new ArrayList<>(0);

  /** Of a static final field that its initializer gives a new object, that object's class. */
  @Nullable ClassInfo exactType;

  /** Whether it is a constant array or collection of nothing. */
  boolean isEmpty;

  FieldSlot(FieldInfo field, boolean isLeftOut) {
    this.field = field;
    this.isLeftOut = isLeftOut;
  }
}
