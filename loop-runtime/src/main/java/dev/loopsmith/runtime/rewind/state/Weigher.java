package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.core.platform.Browser;
import dev.loopsmith.runtime.core.platform.Storage;
import dev.loopsmith.runtime.core.played.Saved;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the memory of objects that a state does not enter. It reads their fields and changes
 * nothing, so it does no harm to one that another thread is using.
 */
final class Weigher {
  /** Stands for the weight of an object that is not light. */
  static final double HEAVY = -1;

  private static final int MOST_LIGHT_BYTES = 160;
  private static final int HEADER_BYTES = 16;
  private static final int ENTRY_BYTES = 40;

  /** For an object whose fields cannot be seen. */
  private static final int UNKNOWN_BYTES = 64;

  /** Beyond so many objects, the rest are taken to be like those that were seen. */
  private static final int MOST_VISITS = 4096;

  /** What the objects of one class have in common. */
  private static final class Shape {
    double bytes = HEADER_BYTES;
    final List<Field> references = new ArrayList<>();
    @Nullable Primitive ofElements;
    boolean isOfPlatform;

    /** Whether its fields are all that it has. */
    boolean isPlain;

    /** Those of its references that are not state. Null until one is met in a state. */
    @Nullable List<Field> unsaved;
  }

  private final Map<Class<?>, Shape> shapes = new HashMap<>();
  private final ArrayDeque<Object> work = new ArrayDeque<>();

  /** The objects for which there was no room in the work list. */
  private double passedOver;

  /** Snapshots share their copies, so each is weighed against the one before. */
  private @Nullable WeakReference<Image> lastImage;

  /** Lists what an object in a state refers to, less what is known to have a node. */
  void forEachHeldBy(Values values, Consumer<Object> action) {
    forEachSavedBy(values, action);
    if (!(values.object instanceof Saved)) {
      forEachUnsavedBy(values, action);
    }
  }

  static void forEachSavedBy(Values values, Consumer<Object> action) {
    for (int place = 0; place < values.referenceCount; place++) {
      Object object = values.references[place];
      if (object != null && !(values instanceof Node && ((Node) values).children[place] != null)) {
        action.accept(object);
      }
    }
  }

  private void forEachUnsavedBy(Values values, Consumer<Object> action) {
    Shape shape = shapeOf(values.object);
    List<Field> unsaved = shape.unsaved;
    if (unsaved == null) {
      unsaved = new ArrayList<>(shape.references);
      unsaved.removeAll(Arrays.asList(values.layout.fields.ofReferences));
      shape.unsaved = unsaved;
    }
    for (int index = 0; index < unsaved.size(); index++) {
      Object object = valueOf(unsaved.get(index), values.object);
      if (object != null) {
        action.accept(object);
      }
    }
  }

  /** Returns the memory of a small object with all that it holds, or else {@link #HEAVY}. */
  double bytesIfLight(Object object) {
    return bytesIfWithin(object, MOST_LIGHT_BYTES);
  }

  private double bytesIfWithin(@Nullable Object object, double most) {
    if (object == null || isAlwaysThere(object)) {
      return 0;
    }
    Shape shape = shapeOf(object);
    double bytes = shape.isPlain ? ownBytesOf(object, shape) : Double.POSITIVE_INFINITY;
    for (int index = 0; bytes <= most && index < shape.references.size(); index++) {
      double more = bytesIfWithin(valueOf(shape.references.get(index), object), most - bytes);
      bytes += more == HEAVY ? Double.POSITIVE_INFINITY : more;
    }
    return bytes <= most ? bytes : HEAVY;
  }

  private static boolean isAlwaysThere(Object object) {
    return object instanceof Enum
        || object instanceof Boolean
        || object instanceof Class
        || object instanceof Loop
        || object instanceof LoopTime
        || object instanceof Supervisor;
  }

  /** Returns whether it can refer to anything at all, and not only to data of its own. */
  boolean mayLeadToShared(Object object) {
    return !(object instanceof Image.Holder)
        && (!shapeOf(object).references.isEmpty()
            || object instanceof Object[]
            || object instanceof Collection
            || object instanceof Map);
  }

  /**
   * Returns the memory of an object and of what it leads to.
   *
   * @param claim says whether an object is yet to be counted, and takes note that it now is
   */
  double bytesOf(Object start, Predicate<Object> claim) {
    double bytes = 0;
    double largest = 0;
    int visits = 0;
    passedOver = 0;
    enqueue(start);
    for (; visits < MOST_VISITS && !work.isEmpty(); visits++) {
      Object object = work.remove();
      double own = claim.test(object) ? visit(object) : 0;
      bytes += own;
      largest = Math.max(largest, own);
    }
    double unseen = passedOver + work.size();
    work.clear();
    // The largest is mostly the array or the list that has the others.
    return visits == 0 ? 0 : bytes + Math.floor(unseen * (bytes - largest) / visits);
  }

  private void enqueue(@Nullable Object object) {
    if (object == null || isAlwaysThere(object)) {
      return;
    } else if (work.size() < MOST_VISITS) {
      work.add(object);
    } else {
      passedOver++;
    }
  }

  /** Returns its own memory, and adds what it refers to to the work. */
  private double visit(Object object) {
    if (object instanceof Image.Holder) {
      return bytesOfImage(((Image.Holder) object).image());
    }
    Shape shape = shapeOf(object);
    double bytes = ownBytesOf(object, shape);
    for (int index = 0; index < shape.references.size(); index++) {
      enqueue(valueOf(shape.references.get(index), object));
    }
    // A browser lacks most of these classes, and its arrays may hold objects that are not Java's.
    if (Browser.isTarget()) {
      return bytes + (object instanceof BigInteger ? ((BigInteger) object).bitLength() / 8.0 : 0);
    } else if (shape.isPlain) {
      return bytes;
    }
    try {
      return bytes + visitContents(object, shape);
    } catch (RuntimeException changedMeanwhile) {
      return bytes;
    }
  }

  private double visitContents(Object object, Shape shape) {
    if (object instanceof Object[]) {
      enqueueAll(Arrays.asList((Object[]) object));
      return 4.0 * ((Object[]) object).length;
    } else if (shape.isOfPlatform && object instanceof Collection) {
      enqueueAll((Collection<?>) object);
      return (double) ENTRY_BYTES * ((Collection<?>) object).size();
    } else if (shape.isOfPlatform && object instanceof Map && !(object instanceof WeakHashMap)) {
      // A weak map changes as it is read.
      enqueueAll(((Map<?, ?>) object).keySet());
      enqueueAll(((Map<?, ?>) object).values());
      return (double) ENTRY_BYTES * ((Map<?, ?>) object).size();
    }
    enqueue(Storage.behind(object));
    return Storage.bytesOf(object);
  }

  /** Takes no longer for a long collection than for a sample of it. */
  private void enqueueAll(Collection<?> elements) {
    int left = elements.size();
    for (Iterator<?> each = elements.iterator();
        each.hasNext() && work.size() < MOST_VISITS;
        left--) {
      enqueue(each.next());
    }
    passedOver += Math.max(0, left);
  }

  private double bytesOfImage(@Nullable Image image) {
    if (image == null) {
      return UNKNOWN_BYTES;
    }
    double bytes = image.mostCopiedBeyond(lastImage == null ? null : lastImage.get());
    lastImage = new WeakReference<>(image);
    return bytes;
  }

  private static double ownBytesOf(Object object, Shape shape) {
    if (object instanceof String) {
      return 2.0 * HEADER_BYTES + 2.0 * ((String) object).length();
    }
    return shape.bytes + (shape.ofElements == null ? 0 : shape.ofElements.bytesOf(object));
  }

  private Shape shapeOf(Object object) {
    Class<?> type = object.getClass();
    Shape shape = shapes.get(type);
    if (shape == null) {
      shape = new Shape();
      shape.ofElements = Primitive.of(type.getComponentType());
      shape.isOfPlatform = Types.isOfPlatform(type);
      Class<?> base = type.isArray() ? type : addFields(type, shape);
      boolean isBoxOrString = shape.isOfPlatform && Types.isPlainValue(type);
      shape.isPlain =
          !(object instanceof Image.Holder)
              && (isBoxOrString
                  || shape.ofElements != null
                  || base == Object.class
                  || base.getName().equals("java.lang.Record"));
      shape.bytes += shape.isPlain ? 0 : UNKNOWN_BYTES;
      shapes.put(type, shape);
    }
    return shape;
  }

  /** Returns the first of its superclasses that is the platform's, whose fields are closed. */
  private static Class<?> addFields(Class<?> type, Shape shape) {
    Class<?> each = type;
    for (; !Types.isOfPlatform(each) && each.getSuperclass() != null; each = each.getSuperclass()) {
      if (Browser.isTarget()) {
        shape.bytes += UNKNOWN_BYTES;
        continue;
      }
      try {
        for (Field field : each.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers())) {
            addField(field, shape);
          }
        }
      } catch (RuntimeException | LinkageError closed) {
        shape.bytes += UNKNOWN_BYTES;
      }
    }
    return each;
  }

  private static void addField(Field field, Shape shape) {
    Class<?> type = field.getType();
    shape.bytes += type == long.class || type == double.class ? Long.BYTES : Integer.BYTES;
    if (!type.isPrimitive()) {
      field.setAccessible(true);
      shape.references.add(field);
    }
  }

  private static @Nullable Object valueOf(Field field, Object object) {
    if (Browser.isTarget()) {
      return null;
    }
    try {
      return field.get(object);
    } catch (IllegalAccessException closed) {
      return null;
    }
  }
}
