package dev.loopsmith.processor.model;

/** The sizes that more than one stage has to agree on. */
public final class Limits {
  /** How deep parts may nest. Generic parts can go on for ever without repeating a type. */
  public static final int PART_DEPTH = 32;

  /** Types and their components in one method, well within its 64 KB. */
  public static final int SCHEMA_ENTRIES = 1000;

  private Limits() {}
}
