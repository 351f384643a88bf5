package dev.loopsmith.runtime.causes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** Reads what a member class of a test expects, from the comments that end its lines. */
final class Marked {
  private Marked() {}

  static Stream<Named<Class<?>>> scriptsIn(Class<?> outer) {
    return Arrays.stream(outer.getDeclaredClasses())
        .filter(
            type -> Script.class.isAssignableFrom(type) && Modifier.isFinal(type.getModifiers()))
        .sorted(Comparator.comparing(Class::getName))
        .map(type -> Named.of(type.getSimpleName(), type));
  }

  static Script make(Class<?> script) throws ReflectiveOperationException {
    return (Script) script.getDeclaredConstructor().newInstance();
  }

  /**
   * Returns, for each comment such as {@code // sign Boss.isDead}, {@code Boss.isDead at A.java:7}.
   */
  static List<String> in(Class<?> member, String sign) {
    String file = member.getEnclosingClass().getSimpleName() + ".java";
    List<String> lines = linesOf(member, file);
    List<String> marked = new ArrayList<>();
    int index = 0;
    while (!lines.get(index).matches("  \\w.*class " + member.getSimpleName() + " .*")) {
      index++;
    }
    for (; !lines.get(index).equals("  }"); index++) {
      String[] parts = lines.get(index).split("// " + sign + " ", -1);
      for (int part = 1; part < parts.length; part++) {
        marked.add(parts[part].strip() + " at " + file + ":" + (index + 1));
      }
    }
    return marked;
  }

  private static List<String> linesOf(Class<?> member, String file) {
    try {
      return Files.readAllLines(
          Path.of("src/test/java", member.getPackageName().replace('.', '/'), file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
