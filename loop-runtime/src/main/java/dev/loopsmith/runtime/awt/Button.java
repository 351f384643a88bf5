package dev.loopsmith.runtime.awt;

import dev.loopsmith.runtime.input.PointerChange;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;

/** A mouse button, as AWT names it and as a {@link PointerChange} does. */
enum Button {
  PRIMARY(PointerChange.PRIMARY, MouseEvent.BUTTON1),
  SECONDARY(PointerChange.SECONDARY, MouseEvent.BUTTON3),
  MIDDLE(PointerChange.MIDDLE, MouseEvent.BUTTON2);

  private final int bit;
  private final int number;

  Button(int bit, int number) {
    this.bit = bit;
    this.number = number;
  }

  int bit() {
    return bit;
  }

  int number() {
    return number;
  }

  /** Returns the bits of the buttons that are down after an event. */
  static int downIn(MouseEvent event) {
    int bits = 0;
    for (Button button : values()) {
      bits |= (event.getModifiersEx() & button.modifier()) == 0 ? 0 : button.bit;
    }
    return bits;
  }

  /** Returns AWT's modifiers for these bits. */
  static int modifiersOf(int bits) {
    int modifiers = 0;
    for (Button button : values()) {
      modifiers |= (bits & button.bit) == 0 ? 0 : button.modifier();
    }
    return modifiers;
  }

  private int modifier() {
    return InputEvent.getMaskForButton(number);
  }
}
