package dev.loopsmith.runtime.rewind.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Counts the memory of the objects that a {@link Trail}'s past keeps alive: those that have left
 * the state, and the values and left-out objects that it referred to. A large one counts once,
 * however many states refer to it.
 */
final class HeldObjects {
  /** A hold, with its entries in a map and two lists. */
  private static final int HOLD_BYTES = 128;

  private static final int MEMBER_BYTES = 24;
  private static final int MOST_SPARE = 1024;
  private static final int MOST_MEMBERS_OF_SPARE = 16;

  /** What one reading let go of. */
  static final class Share {
    private final List<Hold> holds = new ArrayList<>();
    private final List<Node> dropped = new ArrayList<>();

    /** Of nodes, and of objects that are too small to be worth telling apart. */
    private double bytes;

    private boolean isReadOnly;
  }

  /** An object that is not entered, with all that was first met through it. */
  private static final class Hold {
    /** That object first. */
    final List<Object> members = new ArrayList<>(1);

    double bytes;
    int shares;
    int readOnlyShares;
    @Nullable Share lastShare;

    /** The number of the check that found it in the present state too. */
    int check;
  }

  private final Weigher weigher = new Weigher();
  private final IdentityHashMap<Object, Hold> byMember = new IdentityHashMap<>();
  private final List<Hold> spare = new ArrayList<>();

  /**
   * By class, the heaviest of the holds that lead to other objects. It does not count, since the
   * first of its kind is weighed with all that they share, such as the game's assets.
   */
  private final Map<Class<?>, Hold> heaviest = new HashMap<>();

  /** What the reading under way has let go of. */
  private final List<Object> pending = new ArrayList<>();

  /** The objects of the nodes that it has dropped, once they are needed. */
  private @Nullable IdentityHashMap<Object, Node> justDropped;

  private Share filling = new Share();
  private Hold weighed = new Hold();
  private @Nullable Extent present;

  private double bytes;
  private double readOnlyBytes;
  private double discountedBytes;
  private double uncheckedBytes;
  private int check = 1;

  // Made once, since a tick should make no garbage.
  private final Consumer<Object> adder = this::add;
  private final Consumer<Object> discounter = this::discount;
  private final Predicate<Object> claimer = this::claim;

  double bytes() {
    return bytes - discountedBytes;
  }

  /** Returns the most that dropping the states which are only read could free. */
  double readOnlyBytes() {
    return Math.min(bytes(), readOnlyBytes);
  }

  /** Returns how much has been counted that {@link #discountPresent} might take off. */
  double uncheckedBytes() {
    return uncheckedBytes;
  }

  void begin(Share share) {
    filling = share;
  }

  /** Takes note of an object with no node, to which a reference has been overwritten. */
  void add(Object object) {
    double light = weigher.bytesIfLight(object);
    if (light == Weigher.HEAVY) {
      pending.add(object);
    } else {
      charge(light);
    }
  }

  private void charge(double more) {
    filling.bytes += more;
    bytes += more;
  }

  /** Weighs what a reading has let go of, now that it is known what is in reach. */
  void settle(Extent extent) {
    present = extent;
    for (int index = 0; index < extent.dropped.size(); index++) {
      Node node = extent.dropped.get(index);
      charge(node.bytes() + node.objectBytes());
      filling.dropped.add(node);
      weigher.forEachHeldBy(node, adder);
    }
    for (int index = 0; index < pending.size(); index++) {
      hold(pending.get(index));
    }
    pending.clear();
    justDropped = null;
  }

  private void hold(Object object) {
    Hold hold = byMember.get(object);
    if (hold == null) {
      hold = weigh(object);
    }
    if (hold == null || hold.members.get(0) != object) {
      return;
    }
    countAgain(hold);
    if (hold.lastShare != filling) {
      hold.lastShare = filling;
      hold.shares++;
      filling.holds.add(hold);
      charge(Integer.BYTES);
    }
  }

  /** Returns null if it has a node, and so is counted in that way. */
  private @Nullable Hold weigh(Object object) {
    Hold hold = weighed;
    double weight = weigher.bytesOf(object, claimer);
    if (hold.members.isEmpty()) {
      return null;
    }
    weighed = spare.isEmpty() ? new Hold() : spare.remove(spare.size() - 1);
    hold.bytes = weight + HOLD_BYTES + (double) MEMBER_BYTES * hold.members.size();
    Hold rival = heaviest.get(object.getClass());
    if (weigher.mayLeadToShared(object) && (rival == null || rival.bytes < hold.bytes)) {
      heaviest.put(object.getClass(), hold);
      count(rival);
    } else {
      count(hold);
    }
    return hold;
  }

  private void count(@Nullable Hold hold) {
    if (hold != null) {
      bytes += hold.bytes;
      uncheckedBytes += hold.bytes;
    }
  }

  private boolean claim(Object object) {
    if (byMember.containsKey(object) || hasNode(object)) {
      return false;
    }
    byMember.put(object, weighed);
    weighed.members.add(object);
    return true;
  }

  private boolean hasNode(Object object) {
    if (present == null || present.has(object)) {
      return true;
    } else if (weighed.members.isEmpty() || present.dropped.isEmpty()) {
      return false;
    }
    // As when a sprite refers to its owner.
    if (justDropped == null) {
      justDropped = new IdentityHashMap<>();
      for (Node node : present.dropped) {
        justDropped.put(node.object, node);
      }
    }
    return justDropped.containsKey(object);
  }

  private boolean isHeaviest(Hold hold) {
    return heaviest.get(hold.members.get(0).getClass()) == hold;
  }

  /** Stops counting the objects that the present state refers to, until it lets go of them. */
  void discountPresent(Extent extent) {
    uncheckedBytes = 0;
    for (int index = 0; index < extent.count(); index++) {
      weigher.forEachHeldBy(extent.at(index), discounter);
    }
  }

  private void discount(Object object) {
    Hold hold = byMember.get(object);
    if (hold != null && hold.check != check && hold.members.get(0) == object && !isHeaviest(hold)) {
      hold.check = check;
      discountedBytes += hold.bytes;
    }
  }

  private void countAgain(Hold hold) {
    if (hold.check == check) {
      hold.check = 0;
      discountedBytes -= hold.bytes;
      uncheckedBytes += hold.bytes;
    }
  }

  /** Takes note that an earlier state has become the present one. */
  void forgetPresent() {
    check = check == -1 ? 1 : check + 1;
    uncheckedBytes += discountedBytes;
    discountedBytes = 0;
  }

  /** Leaves the share empty. */
  void release(Share share) {
    bytes -= share.bytes;
    readOnlyBytes -= share.isReadOnly ? share.bytes : 0;
    share.bytes = 0;
    for (int index = 0; index < share.holds.size(); index++) {
      Hold hold = share.holds.get(index);
      if (share.isReadOnly && --hold.readOnlyShares == 0) {
        readOnlyBytes -= hold.bytes;
      }
      leave(hold, share);
    }
    share.isReadOnly = false;
    share.holds.clear();
    share.dropped.clear();
  }

  /** Lets go of all of the game's objects in a share but its values. */
  void makeReadOnly(Share share, ReadOnlyPast past) {
    for (int index = 0; index < share.dropped.size(); index++) {
      past.letGoOf(share.dropped.get(index));
    }
    share.dropped.clear();
    share.isReadOnly = true;
    readOnlyBytes += share.bytes;
    int count = 0;
    for (int index = 0; index < share.holds.size(); index++) {
      Hold hold = share.holds.get(index);
      if (past.keeps(hold.members.get(0))) {
        share.holds.set(count++, hold);
        readOnlyBytes += hold.readOnlyShares++ == 0 ? hold.bytes : 0;
      } else {
        leave(hold, share);
      }
    }

    while (share.holds.size() > count) {
      share.holds.remove(share.holds.size() - 1);
    }
  }

  private void leave(Hold hold, Share share) {
    hold.lastShare = hold.lastShare == share ? null : hold.lastShare;
    if (--hold.shares == 0) {
      release(hold);
    }
  }

  private void release(Hold hold) {
    countAgain(hold);
    if (isHeaviest(hold)) {
      heaviest.remove(hold.members.get(0).getClass());
    } else {
      bytes -= hold.bytes;
    }
    for (int index = 0; index < hold.members.size(); index++) {
      byMember.remove(hold.members.get(index));
    }
    if (hold.members.size() <= MOST_MEMBERS_OF_SPARE && spare.size() < MOST_SPARE) {
      hold.members.clear();
      spare.add(hold);
    }
  }
}
