package dev.loopsmith.runtime.rewind.format;

/** Says that some bytes are not what the format allows, or that a value does not fit into it. */
public final class Damage extends RuntimeException {
  private static final long serialVersionUID = 1;

  Damage(String what) {
    super(Printable.of(what));
  }

  static void unless(boolean holds, String otherwise) {
    if (!holds) {
      throw new Damage(otherwise);
    }
  }
}
