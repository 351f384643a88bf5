package dev.loopsmith.runtime.rewind.libraries;

/** What becomes of a field. */
public enum FieldRule {
  HASHED(true),
  UNHASHED(true),
  /** An array of a hash table's keys, whose places may depend on addresses. */
  KEYS(true),
  /** An array of the values at the same places. */
  VALUES(true),
  /** An object that lays this one out. If that is not hashed, neither is this. */
  OWNER(true),
  UNSAVED(false),
  /** A flag that is set by going back, since it guards a cache that is left out. */
  STALE_FLAG(false),
  /** A pool that the object would return to. It is set to null, or another user could get it. */
  POOL(false);

  public final boolean isSaved;

  FieldRule(boolean isSaved) {
    this.isSaved = isSaved;
  }
}
