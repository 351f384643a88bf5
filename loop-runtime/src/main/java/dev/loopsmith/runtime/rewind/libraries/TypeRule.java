package dev.loopsmith.runtime.rewind.libraries;

/** What becomes of the objects of one of a library's types, and of its subtypes. */
public enum TypeRule {
  /** They are saved, though they look like resources. */
  SAVED,
  /** They are left out. */
  RESOURCE,
  /** They go back, but checksums and verifying pass over them. */
  UNHASHED
}
