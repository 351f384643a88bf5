package dev.loopsmith.runtime.rewind.flow;

/** Reads or writes an element. The operands are the array, the index and the value. */
final class ElementAccess extends Op {
  ElementAccess(Routine routine) {
    super(routine);
  }

  @Override
  void run() {
    if (operands.length == 2) {
      give(Origin.after(Depth.WITHIN, operand(0)));
    } else {
      change(operand(0));
      putInto(0, operand(2));
    }
  }
}
