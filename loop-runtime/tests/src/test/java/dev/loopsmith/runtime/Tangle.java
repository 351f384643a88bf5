package dev.loopsmith.runtime;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopRandom;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import dev.loopsmith.internal.RandomState;
import dev.loopsmith.state.Unsaved;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.GeneralPath;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.lang.reflect.Array;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicMarkableReference;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.AtomicStampedReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A game that holds a random graph of objects, and can change and describe it by their own methods.
 */
@LoopConfig(updatesPerSecond = 50)
final class Tangle {
  /** How to change and to describe one object. */
  private record Handle(Object object, int number, Runnable change, Supplier<Object> contents) {}

  final Object[] roots = new Object[4];

  @Unsaved private final Random random;
  @Unsaved private final List<Handle> handles = new ArrayList<>();
  @Unsaved private final IdentityHashMap<Object, Handle> byObject = new IdentityHashMap<>();

  /** Whether it also makes what may be impossible to put back. */
  @Unsaved private final boolean takesRisks;

  Tangle(long seed, boolean takesRisks) {
    random = new Random(seed);
    this.takesRisks = takesRisks;
  }

  static class Base {
    private boolean flag;
    private long whole;
    private Object hidden;
    transient float share;
  }

  static final class Derived extends Base {
    private final Object fixed;
    byte small;
    short middle;
    char letter;
    int count;
    double real;

    @SuppressWarnings("HidingField")
    Object hidden;

    Derived(Object fixed) {
      this.fixed = fixed;
    }
  }

  /** Its hash goes back with it. */
  static final class Key {
    int value;

    @Override
    public boolean equals(Object other) {
      return other == this;
    }

    @Override
    public int hashCode() {
      return value;
    }
  }

  /** It is equal to any other at its place, also after it has moved. */
  static final class Spot implements Comparable<Spot> {
    int place;

    Spot(int place) {
      this.place = place;
    }

    @Override
    public int compareTo(Spot other) {
      return Integer.compare(place, other.place);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Spot spot && spot.place == place;
    }

    @Override
    public int hashCode() {
      return place;
    }
  }

  /** It puts the newest first, and takes only so many in all its life. */
  @SuppressWarnings({"serial", "JdkObsolete"})
  static final class Inbox extends LinkedList<Object> {
    int taken;

    @Override
    public boolean add(Object element) {
      if (++taken < 20) {
        addFirst(element);
      }
      return true;
    }
  }

  @SuppressWarnings("serial")
  static final class Ledger extends HashMap<Object, Object> {
    int budget = 60;

    @Override
    public Object put(Object key, Object value) {
      return budget-- > 0 ? super.put(key, value) : null;
    }
  }

  @SuppressWarnings("serial")
  static final class Cache extends LinkedHashMap<Object, Object> {
    Cache() {
      super(4, 0.75f, true);
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<Object, Object> eldest) {
      return size() > 5;
    }
  }

  record Holder(int number, Object held) {}

  @SuppressWarnings("serial")
  static final class Deck extends ArrayList<Object> {
    int dealt;
  }

  /** Changes objects whether or not they are in reach, and adds some. */
  @Update
  void scramble() {
    for (int left = random.nextInt(12); left > 0; left--) {
      if (handles.isEmpty() || random.nextInt(5) == 0) {
        roots[random.nextInt(roots.length)] = make();
      } else {
        handles.get(random.nextInt(handles.size())).change().run();
      }
    }
  }

  private Object any() {
    return switch (random.nextInt(8)) {
      case 0 -> null;
      case 1 -> "text " + random.nextInt(9);
      case 2 -> random.nextLong();
      case 3 -> make();
      default -> handles.isEmpty() ? 1 : handles.get(random.nextInt(handles.size())).object();
    };
  }

  private Object some() {
    return Objects.requireNonNullElse(any(), Timing.FIXED);
  }

  private double real() {
    double[] odd = {0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, random.nextGaussian()};
    return odd[random.nextInt(odd.length)];
  }

  private Timing anyConstant() {
    return List.of(Timing.values()).get(random.nextInt(4));
  }

  private int small() {
    return random.nextInt(9);
  }

  private <T> T add(T object, Consumer<T> change, Function<T, Object> contents) {
    Handle handle =
        new Handle(
            object, handles.size(), () -> change.accept(object), () -> contents.apply(object));
    handles.add(handle);
    byObject.put(object, handle);
    return object;
  }

  private Object make() {
    Object made =
        switch (random.nextInt(14)) {
          case 9 -> makeView();
          case 10 -> takesRisks && random.nextInt(4) == 0 ? makeRisky() : makeMap();
          case 0, 1, 11 -> makeOwn();
          case 2 -> makeArray();
          case 3, 4, 12, 13 -> makeCollection();
          case 5 -> makeMap();
          case 6 -> makeHolder();
          case 7 -> makeKeyed();
          default -> makeGeometry();
        };
    byObject.get(made).change().run();
    return made;
  }

  private Object makeOwn() {
    Object held = any();
    int[] cell = {0};
    return switch (random.nextInt(6)) {
      case 0 ->
          add(new Holder(small(), held), holder -> {}, holder -> Arrays.asList(holder.held()));
      case 1 -> add((IntSupplier) () -> cell[0], lambda -> cell[0]++, IntSupplier::getAsInt);
      case 2 -> add(new LoopRandom(1), LoopRandom::nextGaussian, Tangle::nextNumbers);
      case 3 ->
          add(
              new Deck(),
              deck -> {
                changeCollection(deck, this::any);
                deck.dealt++;
              },
              deck -> List.of(deck.dealt, new ArrayList<>(deck)));
      default -> add(new Derived(held), this::changeFields, Tangle::fieldsOf);
    };
  }

  private static Object nextNumbers(LoopRandom generator) {
    RandomState state = RandomState.of(generator);
    return List.of(state.bits(), state.spareGaussian());
  }

  private void changeFields(Derived thing) {
    Base base = thing;
    switch (random.nextInt(5)) {
      case 0 -> base.hidden = any();
      case 1 -> thing.hidden = any();
      case 2 -> base.flag = !base.flag;
      case 3 -> {
        base.whole = random.nextLong();
        base.share = (float) real();
        thing.real = real();
      }
      default -> {
        thing.count = random.nextInt();
        thing.small = (byte) thing.count;
        thing.middle = (short) thing.count;
        thing.letter = (char) thing.count;
      }
    }
  }

  private static Object fieldsOf(Derived thing) {
    Base base = thing;
    return Arrays.asList(
        base.flag,
        base.whole,
        base.hidden,
        base.share,
        thing.fixed,
        thing.small,
        thing.middle,
        (int) thing.letter,
        thing.count,
        thing.real,
        thing.hidden);
  }

  private Object makeArray() {
    Class<?>[] types = {
      boolean.class,
      byte.class,
      short.class,
      char.class,
      int.class,
      long.class,
      float.class,
      double.class,
      Object.class,
      Object.class
    };
    int type = random.nextInt(types.length);
    int length = random.nextInt(6) == 0 && type < 8 ? 300 : 1 + small();
    List<Supplier<Object>> elements =
        List.of(
            random::nextBoolean,
            () -> (byte) random.nextInt(),
            () -> (short) random.nextInt(),
            () -> (char) ('a' + small()),
            random::nextInt,
            random::nextLong,
            () -> (float) real(),
            this::real,
            this::any,
            this::any);
    return add(
        Array.newInstance(types[type], length),
        array -> {
          for (int index = random.nextInt(length); index < length; index += length > 9 ? 1 : 5) {
            Array.set(array, index, elements.get(type).get());
          }
        },
        array -> IntStream.range(0, length).mapToObj(index -> Array.get(array, index)).toList());
  }

  private void changeCollection(Collection<Object> collection, Supplier<Object> element) {
    if (collection.isEmpty() || random.nextInt(3) > 0) {
      collection.add(element.get());
    } else if (random.nextInt(4) == 0) {
      collection.clear();
    } else if (collection instanceof List<Object> list) {
      list.remove(random.nextInt(list.size()));
    } else if (collection instanceof Queue<Object> queue) {
      queue.remove();
    } else {
      collection.remove(collection.iterator().next());
    }
  }

  @SuppressWarnings("JdkObsolete")
  private Object makeCollection() {
    List<Supplier<Collection<Object>>> kinds =
        List.of(
            ArrayList::new,
            LinkedList::new,
            Vector::new,
            Stack::new,
            ArrayDeque::new,
            CopyOnWriteArrayList::new,
            ConcurrentLinkedQueue::new,
            LinkedBlockingDeque::new,
            Inbox::new,
            () -> Collections.synchronizedList(new ArrayList<>()),
            () -> Collections.asLifoQueue(new ArrayDeque<>()));
    int kind = random.nextInt(kinds.size() + 3);
    if (kind == kinds.size()) {
      return add(
          Arrays.asList(any(), any()), list -> list.set(random.nextInt(2), any()), ArrayList::new);
    } else if (kind == kinds.size() + 1) {
      return add(List.of(some(), some(), some()), list -> {}, ArrayList::new);
    } else if (kind == kinds.size() + 2) {
      List<Object> backing =
          add(new ArrayList<>(), list -> changeCollection(list, this::any), ArrayList::new);
      List<Object> view = add(Collections.unmodifiableList(backing), list -> {}, list -> "a view");
      return add(
          new Object[] {view, backing},
          both -> {},
          both -> List.of(view, backing, new ArrayList<>(view)));
    }
    return add(kinds.get(kind).get(), each -> changeCollection(each, this::some), ArrayList::new);
  }

  @SuppressWarnings({"JdkObsolete", "IdentityHashMapUsage"})
  private Object makeMap() {
    List<Supplier<Map<Object, Object>>> kinds =
        List.of(
            HashMap::new,
            Hashtable::new,
            () -> new HashMap<>(2 + small(), 0.3f + small() / 8f),
            Ledger::new,
            Cache::new,
            // This one cannot be made smaller, so it is made large enough.
            () -> new ConcurrentHashMap<>(128),
            WeakHashMap::new,
            IdentityHashMap::new,
            TreeMap::new,
            ConcurrentSkipListMap::new,
            () -> Collections.synchronizedMap(new HashMap<>()),
            LinkedHashMap::new);
    int kind = random.nextInt(kinds.size());
    return add(kinds.get(kind).get(), this::changeMap, Tangle::entriesOf);
  }

  /** Its keys are boxes that the JDK shares, so that twins agree on their identity. */
  private void changeMap(Map<Object, Object> map) {
    switch (random.nextInt(9)) {
      case 0 -> map.keySet().removeIf(key -> random.nextInt(4) > 0);
      case 1 -> random.ints(2L * small(), 0, 100).forEach(key -> map.put(key, key));
      case 2 ->
          random.ints(small(), 0, 100).forEach(key -> map.merge(key, key, (old, next) -> next));
      case 3 -> {
        Map<Object, Object> more = new TreeMap<>();
        random.ints(small(), 0, 100).forEach(key -> more.put(key, key));
        map.putAll(more);
      }
      default -> {
        Object value = some();
        map.remove(small());
        map.put(small(), value);
      }
    }
  }

  private static Object entriesOf(Map<Object, Object> map) {
    return List.of(new ArrayList<>(map.keySet()), new ArrayList<>(map.values()));
  }

  /** Only the view is in the state, unless the map is given with it. */
  private Object makeView() {
    Map<Object, Object> map = new HashMap<>();
    List<Object> list = new ArrayList<>();
    TreeMap<Object, Object> tree = new TreeMap<>();
    return switch (random.nextInt(4)) {
      case 0 -> add(Collections.unmodifiableMap(map), view -> changeMap(map), Tangle::entriesOf);
      case 1 ->
          add(
              Collections.unmodifiableList(list),
              view -> changeCollection(list, this::any),
              ArrayList::new);
      case 2 -> add(tree.descendingMap(), view -> changeMap(tree), Tangle::entriesOf);
      default ->
          add(
              new Object[] {map.keySet(), map},
              both -> changeMap(map),
              both -> new ArrayList<>((Collection<?>) both[0]));
    };
  }

  private Object makeRisky() {
    List<Supplier<Collection<Spot>>> keyed =
        List.of(HashSet::new, LinkedHashSet::new, TreeSet::new, PriorityQueue::new);
    Map<Object, Object> map = new HashMap<>();
    return switch (random.nextInt(6)) {
      case 0 -> add(map.keySet(), view -> changeMap(map), ArrayList::new);
      case 1 -> add(new WeakHashMap<>(), this::changeMap, Tangle::entriesOf);
      default ->
          add(
              keyed.get(random.nextInt(4)).get(),
              this::moveOrAdd,
              spots ->
                  spots.stream().map(spot -> spot.place + " " + spots.contains(spot)).toList());
    };
  }

  private void moveOrAdd(Collection<Spot> spots) {
    if (spots.isEmpty() || random.nextInt(3) > 0) {
      spots.add(new Spot(small()));
    } else {
      List.copyOf(spots).get(random.nextInt(spots.size())).place = small();
    }
  }

  @SuppressWarnings("unchecked")
  private Object makeKeyed() {
    List<Supplier<Collection<Object>>> ordered =
        List.of(TreeSet::new, LinkedHashSet::new, PriorityQueue::new);
    List<Supplier<Collection<Object>>> hashed =
        List.of(
            HashSet::new,
            () -> ConcurrentHashMap.newKeySet(128),
            () -> Collections.newSetFromMap(new HashMap<>()));
    return switch (random.nextInt(5)) {
      case 0 ->
          add(
              ordered.get(random.nextInt(3)).get(),
              each -> changeCollection(each, this::small),
              ArrayList::new);
      case 1 ->
          add(
              EnumSet.noneOf(Timing.class),
              set -> changeCollection((Collection<Object>) (Object) set, () -> anyConstant()),
              Object::toString);
      case 2 ->
          add(
              new EnumMap<Timing, Object>(Timing.class),
              map -> map.put(anyConstant(), any()),
              map -> new ArrayList<>(map.values()));
      default -> add(hashed.get(random.nextInt(3)).get(), this::rehashOrAdd, Tangle::keysOf);
    };
  }

  private void rehashOrAdd(Collection<Object> set) {
    Key key = set.isEmpty() || random.nextBoolean() ? new Key() : (Key) set.iterator().next();
    set.remove(key);
    key.value = random.nextInt(100);
    set.add(key);
  }

  private static Object keysOf(Collection<Object> set) {
    return set.stream().map(key -> ((Key) key).value + " " + set.contains(key)).toList();
  }

  @SuppressWarnings({"JavaUtilDate", "JdkObsolete"})
  private Object makeHolder() {
    return switch (random.nextInt(17)) {
      case 0 -> add(new StringBuilder(), text -> text.append(small()).reverse(), Object::toString);
      case 1 -> add(new StringBuffer(), text -> text.append(small()).reverse(), Object::toString);
      case 2 ->
          add(new BitSet(), bits -> bits.flip(small(), 9 + random.nextInt(200)), Object::toString);
      case 3 -> add(new AtomicBoolean(), flag -> flag.set(!flag.get()), AtomicBoolean::get);
      case 4 -> add(new AtomicInteger(), count -> count.set(random.nextInt()), AtomicInteger::get);
      case 5 -> add(new AtomicLong(), count -> count.set(random.nextLong()), AtomicLong::get);
      case 6 ->
          add(
              new AtomicReference<>(),
              holder -> holder.set(any()),
              holder -> Arrays.asList(holder.get()));
      case 7 ->
          add(new AtomicIntegerArray(3), row -> row.addAndGet(small() % 3, 1), Object::toString);
      case 8 ->
          add(
              new AtomicLongArray(3),
              row -> row.set(small() % 3, random.nextLong()),
              Object::toString);
      case 9 ->
          add(
              new AtomicReferenceArray<>(2),
              row -> row.set(small() % 2, any()),
              row -> Arrays.asList(row.get(0), row.get(1)));
      case 10 ->
          add(
              new AtomicStampedReference<>(null, 0),
              holder -> holder.set(any(), small()),
              holder -> Arrays.asList(holder.getReference(), holder.getStamp()));
      case 11 ->
          add(
              new AtomicMarkableReference<>(null, false),
              holder -> holder.set(any(), !holder.isMarked()),
              holder -> Arrays.asList(holder.getReference(), holder.isMarked()));
      case 12 -> add(new LongAdder(), sum -> sum.add(random.nextLong()), LongAdder::sum);
      case 13 -> add(new DoubleAdder(), sum -> sum.add(random.nextDouble()), DoubleAdder::sum);
      case 14 -> add(new Date(0), date -> date.setTime(random.nextLong()), Date::getTime);
      case 15 ->
          add(
              new AbstractMap.SimpleEntry<>(any(), any()),
              entry -> entry.setValue(any()),
              entry -> Arrays.asList(entry.getKey(), entry.getValue()));
      default -> add(Optional.of(some()), optional -> {}, optional -> List.of(optional.get()));
    };
  }

  private Object makeGeometry() {
    return switch (random.nextInt(14)) {
      case 0 -> add(new Point(), point -> point.translate(small(), 1), Object::toString);
      case 1 ->
          add(new Point2D.Double(), point -> point.setLocation(real(), real()), Object::toString);
      case 2 -> add(new Dimension(), size -> size.setSize(small(), small()), Object::toString);
      case 3 -> add(new Insets(0, 0, 0, 0), insets -> insets.left++, Object::toString);
      case 4 -> add(new Rectangle(), box -> box.grow(1, small()), Object::toString);
      case 5 ->
          add(
              new Rectangle2D.Float(),
              box -> box.setRect(small(), 1, 2, small()),
              Object::toString);
      case 6 ->
          add(new Ellipse2D.Double(), oval -> oval.setFrame(small(), 1, 2, 3), Tangle::outlineOf);
      case 7 ->
          add(new Line2D.Float(), line -> line.setLine(small(), 1, 2, small()), Tangle::outlineOf);
      case 8 ->
          add(
              new Arc2D.Double(),
              arc -> arc.setArc(0, 0, 9, 9, small(), 90, small() % 3),
              Tangle::outlineOf);
      case 9 ->
          add(
              new Polygon(),
              polygon -> polygon.addPoint(small(), small()),
              polygon -> outlineOf(polygon) + polygon.getBounds());
      case 10 ->
          add(new AffineTransform(), matrix -> matrix.rotate(small(), 1, 2), Object::toString);
      case 11 ->
          add(
              new Area(),
              area -> area.exclusiveOr(new Area(new Rectangle(small(), small(), 2, 3))),
              area ->
                  IntStream.range(0, 144)
                      .filter(at -> area.contains(at % 12 + 0.5, Math.floor(at / 12.0) + 0.5))
                      .boxed()
                      .toList());
      default ->
          add(
              random.nextBoolean() ? new GeneralPath() : new Path2D.Double(),
              (Path2D path) ->
                  path.append(new Ellipse2D.Float(small(), 1, 2, 3), random.nextBoolean()),
              Tangle::outlineOf);
    };
  }

  private static String outlineOf(Shape shape) {
    StringBuilder text = new StringBuilder();
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      double[] points = new double[6];
      text.append(path.currentSegment(points)).append(Arrays.toString(points));
    }
    return text.toString();
  }

  /** Returns a line for each object in reach, which names the others by when they were made. */
  List<String> describe() {
    return describe(new ArrayList<>());
  }

  /** From now on it changes only what is in reach, just as a twin that is given this seed does. */
  void startAfresh(long seed) {
    List<Handle> reached = new ArrayList<>();
    describe(reached);
    handles.clear();
    byObject.clear();
    for (Handle old : reached) {
      Handle handle = new Handle(old.object(), handles.size(), old.change(), old.contents());
      handles.add(handle);
      byObject.put(handle.object(), handle);
    }
    random.setSeed(seed);
  }

  private List<String> describe(List<Handle> reached) {
    List<String> lines = new ArrayList<>(List.of(spell(Arrays.asList(roots), reached)));
    for (int index = 0; index < reached.size(); index++) {
      Handle handle = reached.get(index);
      lines.add(
          handle.object().getClass().getSimpleName()
              + " "
              + spell(handle.contents().get(), reached));
    }
    return lines;
  }

  private String spell(Object value, List<Handle> reached) {
    Handle handle = byObject.get(value);
    if (handle != null) {
      if (reached.stream().noneMatch(each -> each.number() == handle.number())) {
        reached.add(handle);
      }
      return "#" + handle.number();
    }
    return value instanceof List<?> list
        ? list.stream().map(each -> spell(each, reached)).toList().toString()
        : String.valueOf(value);
  }
}
