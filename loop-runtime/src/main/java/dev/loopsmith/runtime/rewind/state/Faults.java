package dev.loopsmith.runtime.rewind.state;

/** Why an object is not as it was after it has been written, and the fix. */
final class Faults {
  static final String CHANGED_KEYS =
      "One of its elements had changed while it was in there, in a field that hashCode(), equals() or a comparator reads; or one of those reads something that is not the game's state. Take an element out before such a change, and add it again after";

  static final String CROWDED_TABLE =
      "It has its entries back, but in another order. A hash table's order cannot be rebuilt if more than eight keys share a bucket, if a key had changed while it was in there, or if its load factor is outside 0.25 to 4. Use a LinkedHashMap or LinkedHashSet, which keeps its order whatever the keys are";

  static final String GROWN_TABLE =
      "It has its entries back, but it has grown and cannot be made smaller here, so it lists them in another order, now or later. Use a LinkedHashMap or LinkedHashSet, or make it with room for all that it will hold";

  static final String GROWN_SHARED_TABLE =
      "It has its entries back, but in another order, since it cannot be made smaller while another thread may be using it. If a tick depends on its order, use a ConcurrentSkipListMap or a LinkedHashMap";

  static final String OVERRIDES =
      "Its class overrides a method that fills or lists it, and the JDK's own cannot be called here. In a named module, open its package to dev.loopsmith.runtime. Otherwise keep a plain collection in a field, and do not extend one";

  static final String ONLY_A_VIEW =
      "It is a view, and what it is a view of has changed and is not in the state. Keep that collection or map in a field too, or mark the view's field @Unsaved";

  static final String OTHER_THREAD =
      "It changed as it was being written. If another thread uses it, mark its field @Unsaved";

  static final String THROWN =
      "Writing it threw the exception below. A comparator, hashCode() or equals() must read nothing but the game's state. If another thread uses it, mark its field @Unsaved";

  private Faults() {}
}
