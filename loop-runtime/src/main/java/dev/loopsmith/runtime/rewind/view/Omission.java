package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.rewind.state.Layout;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Types;
import dev.loopsmith.state.StateEntry;
import dev.loopsmith.state.Unsaved;
import java.lang.reflect.Field;
import java.util.Arrays;

/** Why something is left out or refused. */
final class Omission {
  final StateEntry.Kind kind;
  final String type;
  final String reason;

  Omission(StateEntry.Kind kind, String type, String reason) {
    this.kind = kind;
    this.type = type;
    this.reason = reason;
  }

  static Omission leftOut(Class<?> type, String reason) {
    return new Omission(StateEntry.Kind.LEFT_OUT, Texts.ofType(type), reason);
  }

  static Omission ofField(Field field) {
    return leftOut(
        field.getType(),
        field.isAnnotationPresent(Unsaved.class)
            ? "Its field is marked @Unsaved"
            : "It is a library's cache, or belongs to real time");
  }

  static Omission ofInherited(Class<?> type) {
    Class<?> base = FieldLists.platformBaseOf(type);
    return leftOut(base, "What it inherits from " + base.getName() + " is the platform's own");
  }

  /** Takes an object that is neither entered nor a value. */
  static Omission ofObject(Object object, Layout ofClass) {
    Class<?> type = object.getClass();
    if (ofClass.kind == Layout.Kind.HOSTED || Types.isComposed(type)) {
      return leftOut(
          type, "It is the platform's own, or a resource such as an image, a stream or a thread");
    } else if (ofClass.kind != Layout.Kind.UNSAVED) {
      return leftOut(type, "It is a part whose field is marked @Unsaved");
    }
    boolean isOurs =
        object instanceof Loop
            || object instanceof Follower
            || Arrays.stream(type.getInterfaces())
                .anyMatch(each -> each.getName().matches("dev\\.loopsmith\\.(state\\.)?\\w+"));
    return leftOut(
        type,
        isOurs
            ? "It is the loop's own, and belongs to real time"
            : "Its type is marked @Unsaved, or was given to the builder's unsaved()");
  }
}
