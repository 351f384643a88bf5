package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Tells the types whose objects are followed as {@link Callback callbacks}. */
final class Functions {
  private Functions() {}

  /** Returns whether it is, or implements, an interface that is made for any use. */
  static boolean isGeneric(ClassInfo type) {
    for (ClassInfo each : type.supertypes()) {
      if (isGenericInterface(each)) {
        return true;
      }
    }
    return false;
  }

  static boolean isGenericInterface(ClassInfo type) {
    return isGenericName(type.name);
  }

  static boolean isGenericName(String name) {
    return name.startsWith("java/util/function/")
        || name.startsWith("kotlin/jvm/functions/")
        || name.equals("java/lang/Runnable")
        || name.equals("java/util/Comparator")
        || name.equals("java/util/concurrent/Callable");
  }

  /** Returns the one method that a lambda of this type would have, if there can be such. */
  static @Nullable MethodInfo onlyMethodOf(ClassInfo type) {
    MethodInfo only = null;
    for (ClassInfo each :
        type.isInterface() ? type.supertypes() : Collections.<ClassInfo>emptyList()) {
      for (MethodInfo method : each.methods()) {
        if (!method.isAbstract() || method.name.equals("equals")) {
          continue;
        } else if (only != null && !only.name.equals(method.name)) {
          return null;
        }
        only = only == null ? method : only;
      }
    }
    return only;
  }
}
