package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.core.platform.ScriptObjects;
import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Resources;
import dev.loopsmith.runtime.rewind.types.StandIn;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The places where a game keeps its snapshots, which a restore leaves alone. Such a place is a
 * field that holds a store: a snapshot, a record of snapshots and plain values, or an array, a
 * collection or a map of nothing but stores. For the loop's thread.
 */
public final class SaveSlots {
  /** Stands in an image for whatever the field holds when the image is restored. */
  static final Object AS_IT_IS = new StandIn(LoopSnapshot.class);

  private static final int DEEPEST_STORE = 6;

  private enum Holding {
    NOTHING,
    STORES,
    STATE
  }

  private final Image image;
  private final Roots roots;

  /** The stores that have been found, with the arrays and collections that they are made of. */
  private final Set<Object> stores = Collections.newSetFromMap(new IdentityHashMap<>());

  private final List<Object> parts = new ArrayList<>();

  private @Nullable IdentityHashMap<Object, Values> inImage;

  private SaveSlots(Image image) {
    this.image = image;
    roots = image.roots;
  }

  /** Takes the snapshots out of an image that has just been taken, so that it keeps none alive. */
  public static Image strip(Image image) {
    return image.roots.hasMetSnapshot() ? new SaveSlots(image).without(false) : image;
  }

  /**
   * Writes an image into the game, but for the places that hold snapshots, or did in that image.
   */
  public static void restoreAround(Image image) {
    new SaveSlots(image).without(true).restore();
  }

  private Image without(boolean isRestoring) {
    Values[] all = image.all;
    Layout withNoStores = null;
    for (int index = 0; index < all.length; index++) {
      Values values = image.all[index];
      // The objects of one class mostly come in a row.
      if (values.layout == withNoStores || values.layout.fields.ofStores.length == 0) {
        withNoStores = values.layout;
        continue;
      }
      Values changed = around(values, isRestoring);
      if (changed != values) {
        all = all == image.all ? all.clone() : all;
        all[index] = changed;
      }
    }
    if (all == image.all) {
      return image;
    }
    List<Values> kept = new ArrayList<>(all.length);
    for (int index = 0; index < all.length; index++) {
      if (index < roots.count() || !stores.contains(all[index].object)) {
        kept.add(all[index]);
      }
    }
    return image.with(kept.toArray(new Values[0]));
  }

  private Values around(Values values, boolean isRestoring) {
    Values result = values;
    for (int place : values.layout.fields.ofStores) {
      Object now = read(values.layout.fields.ofReferences[place], values.object);
      boolean wasStore = values.references[place] == AS_IT_IS;
      boolean isStore =
          holdsStores(now) && (wasStore || !isRestoring || !heldState(values.references[place], 0));
      if (isStore) {
        stores.addAll(parts);
      }
      if (isStore || wasStore) {
        result = result == values ? values.copy() : result;
        result.references[place] = isRestoring ? now : AS_IT_IS;
      }
    }
    return result;
  }

  private static @Nullable Object read(Field field, Object object) {
    try {
      return ScriptObjects.wrapped(field.get(object));
    } catch (IllegalAccessException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private boolean holdsStores(@Nullable Object held) {
    parts.clear();
    return holdingOf(held, 0) == Holding.STORES;
  }

  /** Returns whether it was more than an empty store in the image, and so has to go back. */
  private boolean heldState(@Nullable Object old, int depth) {
    if (old == null) {
      return false;
    }
    inImage = inImage == null ? image.byObject() : inImage;
    Values values = inImage.get(old);
    if (values != null && isOfLibrary(old)) {
      return Arrays.stream(values.references, 0, values.referenceCount)
          .anyMatch(held -> held instanceof Object[] && heldState(held, depth + 1));
    }
    Contents contents = values == null ? null : values.layout.contents;
    if (values == null || contents == null || depth == DEEPEST_STORE) {
      return true;
    }
    int stride = contents.stride();
    for (int place = contents.headLength() + stride - 1;
        place < values.referenceCount;
        place += stride) {
      if (heldState(values.references[place], depth + 1)) {
        return true;
      }
    }
    return false;
  }

  private Holding holdingOf(@Nullable Object held, int depth) {
    if (held == null || held instanceof LoopSnapshot) {
      return held == null ? Holding.NOTHING : Holding.STORES;
    }
    Layout layout = roots.layoutOfClass(held);
    if (layout.kind != Layout.Kind.ENTERED || depth == DEEPEST_STORE) {
      return Holding.STATE;
    } else if (layout.fields.areOfSnapshots) {
      return Holding.STORES;
    }
    int known = parts.size();
    Holding holding =
        isOfLibrary(held) ? holdingOfArrays(held, depth) : holdingOfElements(held, depth);
    if (holding == Holding.STATE) {
      parts.subList(known, parts.size()).clear();
    } else {
      addPart(held);
    }
    return holding;
  }

  private Holding holdingOfElements(Object holder, int depth) {
    Iterable<?> elements = elementsOf(holder);
    if (elements == null) {
      return Holding.STATE;
    }
    Holding all = Holding.NOTHING;
    for (Object element : elements) {
      Holding one = holdingOf(ScriptObjects.wrapped(element), depth + 1);
      if (one == Holding.STATE) {
        return one;
      }
      all = one == Holding.STORES ? one : all;
    }
    return all;
  }

  private @Nullable Iterable<?> elementsOf(Object holder) {
    if (holder instanceof Object[]) {
      return Arrays.asList((Object[]) holder);
    } else if (roots.layoutOfClass(holder).fields != Fields.NONE) {
      return null;
    } else if (holder instanceof Collection) {
      return (Collection<?>) holder;
    } else if (holder instanceof Map) {
      return ((Map<?, ?>) holder).values();
    } else if (holder instanceof Optional) {
      return Collections.singleton(((Optional<?>) holder).orElse(null));
    }
    return holder instanceof AtomicReference
        ? Collections.singleton(((AtomicReference<?>) holder).get())
        : null;
  }

  private static boolean isOfLibrary(Object held) {
    return (held instanceof Iterable || held instanceof Map) && Library.of(held.getClass()) != null;
  }

  /** Of the arrays in a library's collection, one has the elements, and another may have keys. */
  private Holding holdingOfArrays(Object collection, int depth) {
    Set<Holding> all = new HashSet<>();
    for (Field field : roots.layoutOfClass(collection).fields.ofReferences) {
      Object held = read(field, collection);
      if (held instanceof Object[]) {
        all.add(holdingOf(held, depth + 1));
      }
    }
    if (all.contains(Holding.STORES)) {
      return Holding.STORES;
    }
    return all.equals(Collections.singleton(Holding.NOTHING)) ? Holding.NOTHING : Holding.STATE;
  }

  private void addPart(Object part) {
    parts.add(part);
    if (isOfLibrary(part)) {
      for (Field field : roots.layoutOfClass(part).fields.ofReferences) {
        Object held = read(field, part);
        if (held != null
            && (held.getClass().isArray() || isOfLibrary(held))
            && !parts.contains(held)) {
          addPart(held);
        }
      }
    }
  }

  /** Returns the places of those fields whose types let them hold a store. */
  static int[] placesIn(Field[] fields) {
    return IntStream.range(0, fields.length)
        .filter(place -> isOfSnapshot(fields[place]) || !isInCollection(fields[place]))
        .filter(place -> mayBeStore(fields[place].getType()))
        .toArray();
  }

  /** The arrays of a collection must stay or go with its size. */
  private static boolean isInCollection(Field field) {
    Class<?> owner = field.getDeclaringClass();
    return Library.of(owner) != null
        || Collection.class.isAssignableFrom(owner)
        || Map.class.isAssignableFrom(owner);
  }

  private static boolean mayBeStore(Class<?> type) {
    if (type.isArray()) {
      return mayBeStore(type.getComponentType());
    }
    try {
      return type.isAssignableFrom(LoopSnapshot.class)
          || Stream.of(Iterable.class, Map.class, Optional.class, AtomicReference.class)
              .anyMatch(holder -> holder.isAssignableFrom(type))
          || Arrays.stream(type.getDeclaredFields()).anyMatch(SaveSlots::isOfSnapshot);
    } catch (RuntimeException | LinkageError unreadable) {
      // It names a missing class, or is one of JavaScript's own.
      return false;
    }
  }

  /**
   * Returns whether these are the fields of a record with a snapshot, or of a class that is as
   * plain.
   */
  static boolean makeASlot(List<Field> fields) {
    return fields.stream().anyMatch(SaveSlots::isOfSnapshot)
        && fields.stream().allMatch(SaveSlots::fitsASlot);
  }

  private static boolean fitsASlot(Field field) {
    Class<?> type = field.getType();
    return FieldLists.isFinal(field)
        && (FieldLists.platformBaseOf(field.getDeclaringClass())
                .getName()
                .equals("java.lang.Record")
            || isOfSnapshot(field)
            || type.isPrimitive()
            || type == Date.class
            || Types.isValue(type)
            || Resources.baseOf(type) != null);
  }

  private static boolean isOfSnapshot(Field field) {
    return field.getType() == LoopSnapshot.class;
  }
}
