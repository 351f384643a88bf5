package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The values that readings of a state have overwritten, in pages that are used again. A change is
 * applied by swapping it with the node's present value, so the same entry leads back and then
 * forward.
 *
 * <p>An entry is a node among the links, a heading among the numbers, and then its values. That of
 * a {@link Delta} has its batch's row of numbers in place of a node. The elements of arrays are on
 * a {@link Tape}, and their entry says where.
 */
final class Changes {
  static final int LONGEST_RUN = 127;

  // A heading is the first slot times this, plus the type times 128, plus the length. That of a
  // delta is its length, negated.
  private static final double SLOT_UNIT = 512;
  private static final int TYPE_UNIT = LONGEST_RUN + 1;
  private static final int NUMBERS = 0;
  private static final int ELEMENTS = 1;
  private static final int REFERENCE = 2;
  private static final int COUNTS = 3;

  /** Where the entries of one reading begin, and how many they are. */
  static class Span {
    private @Nullable Page page;
    private int numberAt;
    private int linkAt;
    private int entries;

    /** It is greater for each span that begins. */
    private double reading;

    /** A span that has been dropped must not keep pages alive. */
    final void forgetPage() {
      page = null;
    }
  }

  private static final class Page {
    static final int NUMBER_ROOM = 1024;
    static final int LINK_ROOM = 320;
    static final int BYTES = 8 * NUMBER_ROOM + 4 * LINK_ROOM + 64;

    final double[] numbers = new double[NUMBER_ROOM];
    final @Nullable Object[] links = new Object[LINK_ROOM];
    int numberCount;
    int linkCount;
    @Nullable Page next;
  }

  private Page first = new Page();
  private Page last = first;
  private int pageCount = 1;
  private @Nullable Page free;
  private int freeCount;
  private Span filling = new Span();

  /** How many links of the first page have been cleared. */
  private int clearedLinks;

  /** By {@link Primitive}. */
  private final @Nullable Tape[] tapes = new Tape[Primitive.values().length];

  private double readings;

  /** Returns the memory of the pages and slabs that are in use. */
  double bytes() {
    double bytes = (double) pageCount * Page.BYTES;
    for (Tape tape : tapes) {
      bytes += tape == null ? 0 : tape.bytes();
    }
    return bytes;
  }

  /** Keeps spare pages and slabs of at most so much memory. */
  void limitSpare(double bytes) {
    while (free != null && (double) freeCount * Page.BYTES > bytes) {
      free = free.next;
      freeCount--;
    }
    double left = bytes - (double) freeCount * Page.BYTES;
    for (Tape tape : tapes) {
      left -= tape == null ? 0 : tape.limitSpare(left);
    }
  }

  void begin(Span span) {
    filling = span;
    span.page = last;
    span.numberAt = last.numberCount;
    span.linkAt = last.linkCount;
    span.entries = 0;
    span.reading = ++readings;
  }

  /** Leaves the delta empty. */
  void takeFields(double[][] row, Delta delta) {
    Page page = addEntry(row, -delta.length, delta.length);
    System.arraycopy(delta.pairs, 0, page.numbers, page.numberCount, delta.length);
    page.numberCount += delta.length;
    delta.length = 0;
  }

  void addNumbers(Node node, int from, int to) {
    Page page = addEntry(node, NUMBERS, from, to - from);
    for (int slot = from; slot < to; slot++) {
      page.numbers[page.numberCount++] = node.numbers[slot];
    }
  }

  /** Adds a range of the copy of a node's array. */
  void addElements(Node node, Object copy, int from, int to) {
    Tape tape = tapeOf(node);
    for (int index = from; index < to; ) {
      int length = tape.add(copy, index, to, readings);
      Page page = addEntry(node, ELEMENTS, index, 2);
      page.numbers[page.numberCount++] = tape.lastNumber();
      page.numbers[page.numberCount++] = (tape.lastLength() - length) << Short.SIZE | length;
      index += length;
    }
  }

  @SuppressWarnings("EnumOrdinal") // It only finds the tape.
  private Tape tapeOf(Node node) {
    Primitive primitive = node.layout.primitive();
    Tape tape = tapes[primitive.ordinal()];
    if (tape == null) {
      tape = new Tape(primitive);
      tapes[primitive.ordinal()] = tape;
    }
    return tape;
  }

  void addReference(Node node, int place) {
    Page page = addEntry(node, REFERENCE, place, 0);
    page.links[page.linkCount++] = node.link(place);
  }

  void addCounts(Node node) {
    Page page = addEntry(node, COUNTS, 0, 2);
    page.numbers[page.numberCount++] = node.numberCount;
    page.numbers[page.numberCount++] = node.referenceCount;
  }

  private Page addEntry(Node node, int type, int slot, int length) {
    return addEntry(node, slot * SLOT_UNIT + type * TYPE_UNIT + length, length);
  }

  private Page addEntry(Object owner, double heading, int length) {
    if (last.numberCount + 1 + length > Page.NUMBER_ROOM || last.linkCount + 2 > Page.LINK_ROOM) {
      addPage();
    }
    Page page = last;
    filling.entries++;
    page.numbers[page.numberCount++] = heading;
    page.links[page.linkCount++] = owner;
    return page;
  }

  private void addPage() {
    Page page = free == null ? new Page() : free;
    freeCount = Math.max(0, freeCount - 1);
    free = page.next;
    page.next = null;
    last.next = page;
    last = page;
    pageCount++;
  }

  /**
   * One reading changes no slot twice, so its entries can be swapped in any order.
   *
   * @return whether other nodes may be in reach now
   */
  boolean swap(Span span) {
    boolean altersReach = false;
    Page page = Objects.requireNonNull(span.page);
    int numberAt = span.numberAt;
    int linkAt = span.linkAt;
    for (int left = span.entries; left > 0; left--) {
      if (numberAt == page.numberCount) {
        page = Objects.requireNonNull(page.next);
        numberAt = 0;
        linkAt = 0;
      }
      Object owner = Objects.requireNonNull(page.links[linkAt++]);
      double heading = page.numbers[numberAt++];
      if (heading < 0) {
        swapFields((double[][]) owner, page.numbers, numberAt, numberAt - (int) heading);
        numberAt -= (int) heading;
        continue;
      }
      Node node = (Node) owner;
      int slot = (int) (heading / SLOT_UNIT);
      int code = (int) (heading - slot * SLOT_UNIT);
      if (code / TYPE_UNIT == ELEMENTS) {
        swapElements(node, slot, (int) page.numbers[numberAt], (int) page.numbers[numberAt + 1]);
        numberAt += 2;
        continue;
      } else if (code / TYPE_UNIT == REFERENCE) {
        Object link = page.links[linkAt];
        altersReach |= node.wouldAlterReach(slot, link instanceof Node ? (Node) link : null);
        page.links[linkAt++] = node.link(slot);
        node.setLink(slot, link);
      }
      for (int end = slot + code % TYPE_UNIT; slot < end; slot++, numberAt++) {
        page.numbers[numberAt] = swapNumber(node, code / TYPE_UNIT, slot, page.numbers[numberAt]);
      }
    }
    return altersReach;
  }

  private void swapElements(Node node, int from, int slab, int offsetAndLength) {
    int length = offsetAndLength & 0xFFFF;
    Object copy = Objects.requireNonNull(node.elements);
    tapeOf(node).swap(slab, offsetAndLength >> Short.SIZE, copy, from, length);
    ArrayCopies.forgetHash(node, from, from + length);
  }

  private static void swapFields(double[][] row, double[] pairs, int from, int to) {
    for (int at = from; at < to; at += 2) {
      int placeAndSlot = (int) pairs[at];
      double[] numbers = row[placeAndSlot >> Delta.SLOT_BITS];
      int slot = placeAndSlot & Delta.MOST_NUMBERS;
      double present = numbers[slot];
      numbers[slot] = pairs[at + 1];
      pairs[at + 1] = present;
    }
  }

  private static double swapNumber(Node node, int type, int slot, double value) {
    double present;
    if (type == NUMBERS) {
      present = node.numbers[slot];
      node.numbers[slot] = value;
    } else if (slot == 0) {
      present = node.numberCount;
      node.numberCount = (int) value;
    } else {
      present = node.referenceCount;
      node.referenceCount = (int) value;
    }
    return present;
  }

  /** Lets go of the objects with no node that a span has overwritten, but for values. */
  void makeReadOnly(Span span, @Nullable Span next, ReadOnlyPast past) {
    Page lastPage = next == null ? last : next.page;
    int linkAt = span.linkAt;
    for (Page page = span.page; page != null; page = page == lastPage ? null : page.next) {
      int end = next != null && page == lastPage ? next.linkAt : page.linkCount;
      for (; linkAt < end; linkAt++) {
        Object link = page.links[linkAt];
        if (!(link instanceof Node || link instanceof double[][])) {
          page.links[linkAt] = past.toKeep(link);
        }
      }
      linkAt = 0;
    }
  }

  /** Drops the entries from this span on. */
  void dropFrom(Span span) {
    last = Objects.requireNonNull(span.page);
    while (last.next != null) {
      last.next = release(last.next);
    }
    Arrays.fill(last.links, span.linkAt, last.linkCount, null);
    last.numberCount = span.numberAt;
    last.linkCount = span.linkAt;
    for (Tape tape : tapes) {
      if (tape != null) {
        tape.dropFrom(span.reading);
      }
    }
  }

  /** Drops the entries before this span; with none, all. */
  void dropBefore(@Nullable Span span) {
    while (first != (span == null ? last : span.page)) {
      first = Objects.requireNonNull(release(first));
      clearedLinks = 0;
    }
    // A page may take hundreds of ticks to fill, and each link may lead to much.
    int end = span == null ? first.linkCount : span.linkAt;
    Arrays.fill(first.links, clearedLinks, end, null);
    clearedLinks = end;
    for (Tape tape : tapes) {
      if (tape != null) {
        tape.dropBefore(span == null ? Double.POSITIVE_INFINITY : span.reading);
      }
    }
  }

  /** Returns the page that came after it. */
  private @Nullable Page release(Page page) {
    Page next = page.next;
    Arrays.fill(page.links, 0, page.linkCount, null);
    page.numberCount = 0;
    page.linkCount = 0;
    page.next = free;
    free = page;
    freeCount++;
    pageCount--;
    return next;
  }
}
