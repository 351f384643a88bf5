package dev.loopsmith.processor;

import com.palantir.javapoet.ClassName;
import java.util.HashSet;
import java.util.Set;

/**
 * The names of a loop's fields and locals, kept clear of the types that static hooks are called on.
 */
record Variables(String game, String timestep, String meter, String metrics) {
  static Variables of(LoopModel model) {
    Set<String> taken = new HashSet<>();
    for (Hook hook : model.hooks()) {
      ClassName owner = hook.staticOwner();
      if (owner != null) {
        taken.add(owner.topLevelClassName().simpleName());
        if (!owner.packageName().equals(model.loopClass().packageName())) {
          taken.add(owner.packageName().split("\\.", -1)[0]);
        }
      }
    }
    return new Variables(
        free("game", taken), free("timestep", taken), free("meter", taken), free("metrics", taken));
  }

  private static String free(String name, Set<String> taken) {
    return taken.contains(name) ? free(name + "_", taken) : name;
  }
}
