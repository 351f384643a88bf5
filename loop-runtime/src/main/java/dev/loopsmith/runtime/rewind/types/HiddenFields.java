package dev.loopsmith.runtime.rewind.types;

import dev.loopsmith.runtime.core.platform.Facilities;

/** Tells a class that has no fields from one whose fields reflection does not list. */
public final class HiddenFields {
  private HiddenFields() {}

  public static boolean areIn(Class<?> type) {
    for (Class<?> each = type;
        each != null && !Types.isOfPlatform(each);
        each = each.getSuperclass()) {
      Class<?> asked = each;
      if (each.getDeclaredFields().length == 0
          && Facilities.either(() -> mayHaveFields(asked), () -> false)) {
        return true;
      }
    }
    return false;
  }

  private static boolean mayHaveFields(Class<?> type) {
    if (System.getProperty("org.graalvm.nativeimage.imagecode") != null) {
      // A native image shows a class or not, as it was told, and any class has a constructor.
      return !Types.isLambda(type) && type.getDeclaredConstructors().length == 0;
    }
    ClassFile file = ClassFile.of(type);
    return file == null ? ClassFile.class.getDeclaredFields().length == 0 : file.fieldCount > 0;
  }
}
