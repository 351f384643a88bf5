package dev.loopsmith.processor.write;

import com.palantir.javapoet.ClassName;
import dev.loopsmith.processor.model.LoopModel;
import dev.loopsmith.processor.model.PartModel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** The names of a loop's fields and locals, clear of each other and of the types that it names. */
final class VariableNames {
  private final Set<String> taken = new HashSet<>(List.of("dev", "java", "thrown"));

  /** By path, where the game's is empty. */
  private final Map<String, String> owners = new HashMap<>();

  private final String timestep;
  private final String meter;
  private final String metrics;
  private final String input;
  private final String root;
  private final String it;
  private final String schema;

  VariableNames(LoopModel model) {
    List<PartModel> parts = model.game().allParts();
    model.game().hooks().forEach(hook -> keepClearOf(hook.staticOwner(), model));
    for (PartModel part : parts) {
      keepClearOf(part.staticOwner(), model);
      part.owner().hooks().forEach(hook -> keepClearOf(hook.staticOwner(), model));
    }
    model.recordables().checksums().forEach(member -> keepClearOf(member.staticOwner(), model));
    model
        .recordables()
        .types()
        .forEach(type -> keepClearOf(type.raw() instanceof ClassName named ? named : null, model));
    owners.put("", take("game"));
    timestep = take("timestep");
    meter = take("meter");
    metrics = take("metrics");
    input = take("input");
    root = take("root");
    it = take("it");
    schema = take("schema");
    for (PartModel part : parts) {
      String name = part.fieldName();
      owners.put(
          part.path(),
          take(part.ownersPath().isEmpty() ? lowered(name) : of(part.ownersPath()) + raised(name)));
    }
  }

  private void keepClearOf(@Nullable ClassName type, LoopModel model) {
    if (type != null) {
      taken.add(type.topLevelClassName().simpleName());
      if (!type.packageName().equals(model.loopClass().packageName())) {
        taken.add(type.packageName().split("\\.", -1)[0]);
      }
    }
  }

  private String take(String name) {
    String free = name;
    while (SourceVersion.isKeyword(free) || !taken.add(free)) {
      free += "_";
    }
    return free;
  }

  /** A constant's name, such as HUD, is lowered whole. */
  private static String lowered(String name) {
    return name.equals(name.toUpperCase(Locale.ROOT))
        ? name.toLowerCase(Locale.ROOT)
        : Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  static String raised(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** Returns the field that holds the slot of the part at this path, or the game. */
  String of(String path) {
    return Objects.requireNonNull(owners.get(path));
  }

  String game() {
    return of("");
  }

  String timestep() {
    return timestep;
  }

  String meter() {
    return meter;
  }

  String metrics() {
    return metrics;
  }

  String schema() {
    return schema;
  }

  String input() {
    return input;
  }

  /** Returns the name of the game's own slot. */
  String root() {
    return root;
  }

  /** Returns the name of a lambda's parameter. */
  String it() {
    return it;
  }
}
