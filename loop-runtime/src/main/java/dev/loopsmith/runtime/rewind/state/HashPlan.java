package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.libraries.FieldRule;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What checksums and verifying look at in the objects of a class, where that is not everything. */
public final class HashPlan {
  public static final int NOWHERE = -1;

  /** How far to follow owners, which a broken game may have put in a circle. */
  static final int MOST_OWNERS = 64;

  /** Whether a reference to such an object counts as null. */
  final boolean isUnhashed;

  // The places of references, or NOWHERE, as in FieldRule.
  public final int keys;
  public final int values;
  final int owner;

  private final List<FieldRule> ofNumbers;
  private final List<FieldRule> ofReferences;

  private HashPlan(Fields fields, boolean isUnhashed) {
    this.isUnhashed = isUnhashed;
    ofNumbers = rulesOf(fields.ofNumbers);
    ofReferences = rulesOf(fields.ofReferences);
    keys = ofReferences.indexOf(FieldRule.KEYS);
    values = ofReferences.indexOf(FieldRule.VALUES);
    owner = ofReferences.indexOf(FieldRule.OWNER);
  }

  /** Returns null if everything counts. */
  static @Nullable HashPlan of(Fields fields, boolean isUnhashed) {
    HashPlan plan = new HashPlan(fields, isUnhashed);
    return isUnhashed || !areHashed(plan.ofNumbers) || !areHashed(plan.ofReferences) ? plan : null;
  }

  private static List<FieldRule> rulesOf(Field[] fields) {
    return Arrays.asList(Arrays.stream(fields).map(FieldLists::ruleOf).toArray(FieldRule[]::new));
  }

  private static boolean areHashed(List<FieldRule> rules) {
    return rules.stream().allMatch(rule -> rule == FieldRule.HASHED);
  }

  boolean skipsNumber(int slot) {
    return slot < ofNumbers.size() && ofNumbers.get(slot) != FieldRule.HASHED;
  }

  /** A table's arrays are skipped too, since it counts by its entries. */
  boolean skipsReference(int place) {
    return place < ofReferences.size()
        && place != owner
        && ofReferences.get(place) != FieldRule.HASHED;
  }
}
