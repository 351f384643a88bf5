package dev.loopsmith.runtime.rewind.libraries;

/** fastutil's collections. */
final class Fastutil extends Library {
  Fastutil() {
    super("it.unimi.dsi.fastutil.");
  }

  @Override
  FieldRule usualRuleOf(String owner, String name, boolean isArray) {
    if (name.matches("keys|values|entries") && !isArray) {
      // A map makes these views when it is first gone through, which drawing does too.
      return FieldRule.UNSAVED;
    }
    // A linked table also has its order in an array, by the places of its keys.
    boolean hasObjectsForKeys =
        owner.matches(".*\\.(Object|Reference)(2[A-Z][a-z]+)?Open(Custom)?Hash(Map|Set)");
    if (hasObjectsForKeys && name.matches("key|value")) {
      return name.equals("key") ? FieldRule.KEYS : FieldRule.VALUES;
    }
    return FieldRule.HASHED;
  }
}
