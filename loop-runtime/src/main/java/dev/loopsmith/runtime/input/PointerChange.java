package dev.loopsmith.runtime.input;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An input that says where the pointer is now, and which buttons are down. It can be recorded. */
public final class PointerChange {
  /** The bit of the left mouse button, or of a touch. */
  public static final int PRIMARY = 1;

  /** The bit of the right mouse button. */
  public static final int SECONDARY = 2;

  /** The bit of the middle mouse button. */
  public static final int MIDDLE = 4;

  private final double x;
  private final double y;
  private final int buttons;

  /** Makes one, as a test or a computer player might. A host uses an {@link InputFeed}. */
  public PointerChange(double x, double y, int buttons) {
    this.x = x;
    this.y = y;
    this.buttons = buttons;
  }

  /** Returns its place across, in the host's own units. */
  public double x() {
    return x;
  }

  /** Returns its place on the other axis, in the host's own units. */
  public double y() {
    return y;
  }

  /** Returns a bit for each button that is down. */
  public int buttons() {
    return buttons;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PointerChange
        && Double.compare(((PointerChange) other).x, x) == 0
        && Double.compare(((PointerChange) other).y, y) == 0
        && ((PointerChange) other).buttons == buttons;
  }

  @Override
  public int hashCode() {
    return Objects.hash(x, y, buttons);
  }

  @Override
  public String toString() {
    return "PointerChange[x=" + x + ", y=" + y + ", buttons=" + buttons + "]";
  }
}
