package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.rewind.libraries.FieldRule;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets those fields of a library's object that are not saved, but must not stay as they are. */
public final class Adjustments extends Contents {
  private final Field[] pools;
  private final Field[] staleFlags;

  private Adjustments(Class<?> type) {
    pools = opened(FieldLists.withRule(type, FieldRule.POOL));
    staleFlags = opened(FieldLists.withRule(type, FieldRule.STALE_FLAG));
  }

  public static @Nullable Adjustments of(Class<?> type) {
    Adjustments found = new Adjustments(type);
    return found.pools.length + found.staleFlags.length == 0 ? null : found;
  }

  private static Field[] opened(List<Field> fields) {
    fields.forEach(field -> field.setAccessible(true));
    return fields.toArray(new Field[0]);
  }

  @Override
  public void transfer(Object object, SlotBuffer slots) {
    try {
      for (Field field : slots.isRestoring() ? staleFlags : pools) {
        field.set(object, slots.isRestoring() ? true : null);
      }
    } catch (IllegalAccessException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
