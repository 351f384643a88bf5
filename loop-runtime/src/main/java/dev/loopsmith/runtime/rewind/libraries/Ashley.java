package dev.loopsmith.runtime.rewind.libraries;

/** Ashley, the entity library for libGDX. */
final class Ashley extends Library {
  Ashley() {
    super("com.badlogic.ashley.");
    fields(FieldRule.UNSAVED, "utils.ImmutableArray", "iterable");

    // Static counters number the components and families, in the order that a JVM first meets them.
    types(TypeRule.UNHASHED, "core.ComponentType core.Family core.FamilyManager");
    fields(FieldRule.UNHASHED, "core.Entity", "components componentBits familyBits");
  }
}
