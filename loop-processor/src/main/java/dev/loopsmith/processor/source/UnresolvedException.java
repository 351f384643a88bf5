package dev.loopsmith.processor.source;

/**
 * Says that a class needs something that does not exist yet, but that another processor may write.
 */
public final class UnresolvedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final String what;

  public UnresolvedException(String what) {
    super(what, null, false, false);
    this.what = what;
  }
}
