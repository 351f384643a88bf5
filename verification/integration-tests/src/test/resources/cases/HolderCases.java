import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import java.math.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

/** Changes each of the class library's holders, and goes back. */
final class HolderCases {
  enum Suit { CLUBS, HEARTS { }, SPADES }

  static final class Cell {
    int value = 1;

    @Override public String toString() { return "cell " + value; }
  }

  static final class Counting extends Random {
    private static final long serialVersionUID = 1;
    int count;

    @Override protected int next(int bits) { return ++count; }

    @Override public String toString() { return "count " + count; }
  }

  /** Only as much fits as it has room left for. */
  static final class Purse extends HashMap<Integer, Integer> {
    private static final long serialVersionUID = 1;
    int room = 9;

    @Override
    public Integer put(Integer key, Integer value) {
      return room-- > 0 ? super.put(key, value) : null;
    }
  }

  @LoopConfig(name = "HolderLoop")
  static final class Holder {
    Object held;
    Object behind;

    @Update void update() {}
  }

  static void run() {
    collection("ArrayList", new ArrayList<>());
    collection("LinkedList", new LinkedList<>());
    collection("ArrayDeque", new ArrayDeque<>());
    collection("Vector", new Vector<>());
    collection("Stack", new Stack<>());
    collection("PriorityQueue", new PriorityQueue<>(Comparator.reverseOrder()));
    collection("HashSet", new HashSet<>());
    collection("LinkedHashSet", new LinkedHashSet<>());
    collection("TreeSet", new TreeSet<>((a, b) -> b - a));
    collection("CopyOnWriteArrayList", new CopyOnWriteArrayList<>());
    collection("newSetFromMap", Collections.newSetFromMap(new TreeMap<>()));
    collection("synchronizedList", Collections.synchronizedList(new ArrayList<>()));
    collection("checkedList", Collections.checkedList(new ArrayList<>(), Integer.class));
    map("HashMap", new HashMap<>());
    map("LinkedHashMap", new LinkedHashMap<>());
    map("TreeMap", new TreeMap<>());
    map("Hashtable", new Hashtable<>());
    map("ConcurrentHashMap", new ConcurrentHashMap<>());
    view("unmodifiableMap", Collections::unmodifiableMap);
    view("keySet", Map::keySet);
    view("values", Map::values);
    view("unmodifiableSet", map -> Collections.unmodifiableSet(map.keySet()));
    around("List.of", List::of);
    around("List.of, of three", cell -> List.of(1, cell, 3));
    around("Set.of", Set::of);
    around("Map.of", cell -> Map.of(1, cell));
    around("Map.entry", cell -> Map.entry(1, cell));
    around("singletonList", Collections::singletonList);
    around("unmodifiableList", cell -> Collections.unmodifiableList(new ArrayList<>(List.of(cell))));
    around("IdentityHashMap", cell -> new IdentityHashMap<>(Map.of(cell, 1)));
    around("Optional", Optional::of);
    around("values that cannot change", cell -> List.of(cell, BigInteger.TEN, Duration.ZERO,
        LocalDate.of(2000, 1, 2), Locale.ROOT, Suit.HEARTS, String.class, Collections.emptyList()));
    Map<Integer, Integer> crowded = new HashMap<>();
    List.of(1, 17, 2, 33).forEach(key -> crowded.put(key, key));
    check("a HashMap's order", crowded, map -> map.remove(17));
    check("a subclass of HashMap", new Purse(), purse -> purse.put(1, 1));
    check("Arrays.asList", Arrays.asList(1, 2), list -> list.set(0, 9));
    check("EnumSet", EnumSet.of(Suit.HEARTS), set -> set.add(Suit.CLUBS));
    check("EnumMap", new EnumMap<>(Map.of(Suit.HEARTS, 1)), map -> map.put(Suit.SPADES, 2));
    check("StringBuilder", new StringBuilder("ab"), text -> text.append('c'));
    check("BitSet", BitSet.valueOf(new byte[] {5}), bits -> bits.set(70));
    check("AtomicLong", new AtomicLong(Long.MAX_VALUE), AtomicLong::incrementAndGet);
    check("AtomicReference", new AtomicReference<>("a"), holder -> holder.set("b"));
    check("a generator of the game's", new Counting(), counting -> counting.next(1));
    long[][] longs = {{Long.MAX_VALUE}, {2}};
    boolean[] flags = {true, false};
    check("arrays", longs, flags, () -> Arrays.deepToString(longs) + Arrays.toString(flags), () -> {
      longs[0][0]--;
      longs[1] = null;
      flags[1] = true;
    });

    refuse("a map's entry", new HashMap<>(Map.of(1, 2)).entrySet().iterator().next());
    refuse("StringTokenizer", new StringTokenizer("a b"));
    refuse("subList", new ArrayList<>(List.of(1, 2)).subList(0, 1));
    refuse("an iterator", new ArrayList<>(List.of(1, 2)).iterator());
  }

  private static void collection(String name, Collection<Integer> numbers) {
    numbers.addAll(List.of(3, 1, 2));
    check(name, numbers, null, () -> Arrays.toString(numbers.toArray()), () -> {
      numbers.remove(1);
      numbers.addAll(List.of(7, 8));
    });
  }

  private static void map(String name, Map<Integer, String> map) {
    map.put(2, "two");
    map.put(1, "one");
    check(name, map, null, () -> new TreeMap<>(map).toString(), () -> {
      map.remove(2);
      map.put(1, "uno");
    });
  }

  private static void view(String name, Function<Map<Integer, String>, Object> viewOf) {
    Map<Integer, String> map = new LinkedHashMap<>(Map.of(1, "one"));
    Object view = viewOf.apply(map);
    check(name, view, map, view::toString, () -> map.put(2, "two"));
  }

  private static void around(String name, Function<Cell, Object> holderOf) {
    Cell cell = new Cell();
    check(name, holderOf.apply(cell), null, cell::toString, () -> cell.value++);
  }

  private static <T> void check(String name, T held, Consumer<T> change) {
    check(name, held, null, held::toString, () -> change.accept(held));
  }

  private static void check(String name, Object held, Object behind, Supplier<String> text, Runnable change) {
    Cases.print("holders", name, () -> {
      try {
        LoopHistory history = historyOf(held, behind);
        String before = text.get();
        LoopSnapshot snapshot = history.snapshot();
        change.run();
        String changed = text.get();
        history.restore(snapshot);
        return text.get().equals(before) && !changed.equals(before)
            ? "goes back"
            : before + ", then " + changed + ", then " + text.get();
      } catch (RuntimeException e) {
        return e.toString().replace('\n', ' ');
      }
    });
  }

  private static void refuse(String name, Object held) {
    Cases.print("unsavable", name, () -> {
      try {
        return historyOf(held, null).snapshot();
      } catch (IllegalStateException e) {
        return e.getMessage().replace("\n", "");
      }
    });
  }

  static LoopHistory historyOf(Object held, Object behind) {
    Holder holder = new Holder();
    holder.held = held;
    holder.behind = behind;
    return HolderLoop.builder(holder).clock(new ManualClock()).build().history();
  }
}
