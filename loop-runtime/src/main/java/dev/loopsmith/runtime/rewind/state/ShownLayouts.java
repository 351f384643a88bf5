package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.ShownContents;
import dev.loopsmith.runtime.rewind.contents.Unread;
import dev.loopsmith.runtime.rewind.types.Advice;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Initialization;
import dev.loopsmith.runtime.rewind.types.Marks;
import dev.loopsmith.runtime.rewind.types.Types;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The layouts of a state that is only shown. They leave out and refuse what going back does, but
 * call none of the game's code, initialize none of its classes and prepare no library.
 */
final class ShownLayouts extends Layouts {
  ShownLayouts(Marks marks, Advice advice, Predicate<Object> isGameOrPart) {
    super(marks, advice, isGameOrPart, Collections.emptySet());
  }

  @Override
  Layout ofStatics(Class<?> type) {
    return Initialization.isPending(type)
        ? Layout.of(Layout.Kind.ENTERED, Fields.NONE, Unread.UNINITIALIZED)
        : super.ofStatics(type);
  }

  @Override
  @Nullable Contents contentsOfStatics(Class<?> type, Fields fields) {
    return null;
  }

  @Override
  Contents contentsOfLoopRandom() {
    return ShownContents.OF_LOOP_RANDOM;
  }

  @Override
  boolean isPlainEnum(Class<?> type) {
    return areConstant(FieldLists.of(type));
  }

  @Override
  @Nullable Contents contentsOf(Class<?> base, Object sample) {
    return ShownContents.of(base, sample);
  }

  @Override
  @Nullable Contents capturesOf(Object composed) {
    return composed instanceof Serializable ? Unread.COMPOSED : null;
  }

  @Override
  Layout opened(Object object, @Nullable Contents inherited, boolean mayBeValue) {
    Fields fields = Fields.of(object.getClass());
    Layout layout = Layout.of(Layout.Kind.ENTERED, fields, inherited);
    layout.isRecordLike =
        mayBeValue && inherited == null && fields.all().stream().allMatch(FieldLists::isFinal);
    layout.isConstant = layout.isRecordLike && areConstant(fields.all());
    return layout;
  }

  /** It does not look into a field's enum, since to list the constants would initialize that. */
  private static boolean areConstant(List<Field> fields) {
    return fields.stream()
        .allMatch(
            field ->
                FieldLists.isFinal(field)
                    && (field.getType().isPrimitive() || Types.isValue(field.getType())));
  }
}
