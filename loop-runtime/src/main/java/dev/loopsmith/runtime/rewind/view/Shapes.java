package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.LoopRandom;
import dev.loopsmith.runtime.core.played.Saved;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.runtime.rewind.state.Layout;
import dev.loopsmith.runtime.rewind.state.PathText;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.runtime.rewind.types.Statics;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The fields that each class shows, in the order of its source. Any thread may use it. */
final class Shapes {
  /** One field, or what a class inherits from the platform. */
  static final class Part {
    final String step;
    final @Nullable Field field;
    final @Nullable Primitive primitive;

    /** Its place among the numbers or the references. */
    final int slot;

    /** Null unless it is left out. */
    final @Nullable Omission omission;

    Part(String step, @Nullable Field field, int slot, @Nullable Omission omission) {
      this.step = step;
      this.field = field;
      this.slot = slot;
      this.omission = omission;
      primitive = field == null || omission != null ? null : Primitive.of(field.getType());
    }
  }

  private final Map<Class<?>, List<Part>> ofObjects = new ConcurrentHashMap<>();

  List<Part> of(Object object, Layout layout) {
    if (object instanceof Statics) {
      return layout.contents == null
          ? find(((Statics) object).type, layout, true)
          : Collections.emptyList();
    } else if (object instanceof Saved || object instanceof LoopRandom) {
      return Collections.emptyList();
    }
    List<Part> parts = ofObjects.get(object.getClass());
    if (parts == null) {
      parts = find(object.getClass(), layout, false);
      ofObjects.put(object.getClass(), parts);
    }
    return parts;
  }

  private static List<Part> find(Class<?> type, Layout layout, boolean statics) {
    List<Field> saved = layout.fields.all();
    List<Field> declared = new ArrayList<>();
    for (Class<?> each = type; each != null; each = statics ? null : each.getSuperclass()) {
      if (statics || !Types.isOfPlatform(each) || Types.isGeometry(each)) {
        declared.addAll(0, Arrays.asList(each.getDeclaredFields()));
      }
    }
    declared.removeIf(
        field ->
            Modifier.isStatic(field.getModifiers()) != statics
                || !(saved.contains(field) || isShownAsLeftOut(field)));
    List<Part> parts = new ArrayList<>();
    for (Field field : declared) {
      String step =
          PathText.stepOf(field, Types.isLambda(type) ? saved : declared, Spelling::ofName);
      int place = saved.indexOf(field);
      int references = layout.fields.ofReferences.length;
      if (place < 0) {
        parts.add(new Part(step, field, 0, Omission.ofField(field)));
      } else if (layout.plan == null
          || (place != layout.plan.keys && place != layout.plan.values)) {
        parts.add(new Part(step, field, place < references ? place : place - references, null));
      }
    }
    if (!statics && !Enum.class.isAssignableFrom(type) && layout.isPartlySaved(type)) {
      parts.add(new Part(".super", null, 0, Omission.ofInherited(type)));
    }
    return parts;
  }

  /** The iterators and views that a library's collections keep are of no interest. */
  private static boolean isShownAsLeftOut(Field field) {
    Class<?> owner = field.getDeclaringClass();
    return !FieldLists.ruleOf(field).isSaved
        && (Library.of(owner) == null
            || !(Iterable.class.isAssignableFrom(owner) || Map.class.isAssignableFrom(owner)));
  }
}
