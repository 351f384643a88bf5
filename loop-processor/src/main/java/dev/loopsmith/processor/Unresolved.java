package dev.loopsmith.processor;

/**
 * Says that a class needs something that does not exist yet, but that another processor may write.
 */
final class Unresolved extends RuntimeException {
  private static final long serialVersionUID = 1;

  final String what;

  Unresolved(String what) {
    super(what, null, false, false);
    this.what = what;
  }
}
