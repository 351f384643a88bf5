package dev.loopsmith.runtime.rewind.contents;

/** Why an object is not as it was after it has been written, and the fix. */
public final class Faults {
  static final String CHANGED_KEYS =
      "One of its elements had changed while it was in there, in a field that hashCode(), equals() or a comparator reads; or one of those reads something that is not the game's state. Take an element out before such a change, and add it again after";

  static final String CROWDED_TABLE =
      "It has its entries back, but may list them in another order, now or later. Either a key had changed while it was in there, or its buckets cannot be rebuilt here: that takes sun.misc.Unsafe if more than eight keys have shared one, or if its load factor is unusual. Use a LinkedHashMap or LinkedHashSet, which keeps its order whatever the keys are";

  static final String GROWN_TABLE =
      "It has its entries back, but it has grown and cannot be made smaller here, so it lists them in another order, now or later. Use a LinkedHashMap or LinkedHashSet, or make it with room for all that it will hold";

  static final String GROWN_SHARED_TABLE =
      "It has its entries back, but may list them in another order, now or later, since its buckets cannot be rebuilt while another thread may be using it. If a tick depends on its order, use a ConcurrentSkipListMap or a LinkedHashMap";

  static final String OVERRIDES =
      "Its class overrides a method that fills or lists it, and the JDK's own cannot be called here. In a named module, open its package to dev.loopsmith.runtime. Otherwise keep a plain collection in a field, and do not extend one";

  static final String ONLY_A_VIEW =
      "It is a view, and what it is a view of has changed and is not in the state. Keep that collection or map in a field too, or mark the view's field @Unsaved";

  static final String OTHER_THREAD =
      "It changed as it was being written. If another thread uses it, mark its field @Unsaved";

  public static final String THROWN =
      "Writing it threw the exception below. A comparator, hashCode() or equals() must read nothing but the game's state, and must not lead in a circle. If another thread uses it, mark its field @Unsaved";

  private Faults() {}
}
