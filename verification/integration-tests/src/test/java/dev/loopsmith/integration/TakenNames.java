package dev.loopsmith.integration;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Finds the public types of libGDX and of a JDK that have the simple name of one of ours. It is a
 * program, so that it can ask a newer JDK than the one that runs the tests.
 */
final class TakenNames {
  private TakenNames() {}

  /** Returns a line for each of these types whose name is taken. */
  static List<String> among(List<String> types, Path jdk) throws Exception {
    Path libGdx = Jars.holding("com.badlogic.gdx.Gdx");
    String main = TakenNames.class.getName();
    List<String> arguments = new ArrayList<>(List.of(main, libGdx.toString()));
    arguments.addAll(types);
    String classPath = Jars.path(Jars.holding(main), libGdx);
    return Program.run(Jars.TODAY.java(jdk, classPath, arguments.toArray(String[]::new)))
        .lines()
        .toList();
  }

  /** Takes libGDX's jar, and then the binary names of our types. */
  public static void main(String[] args) throws IOException {
    Set<String> packages = packagesOf(args[0]);
    for (Module module : ModuleLayer.boot().modules()) {
      module.getPackages().stream().filter(module::isExported).forEach(packages::add);
    }
    for (String ours : List.of(args).subList(1, args.length)) {
      String simpleName = ours.replaceAll(".*[.$]", "");
      List<String> theirs =
          packages.stream()
              .map(each -> each + "." + simpleName)
              .filter(TakenNames::isPublic)
              .toList();
      if (!theirs.isEmpty()) {
        System.out.println(ours + " has the name of " + String.join(" and ", theirs));
      }
    }
  }

  private static Set<String> packagesOf(String jar) throws IOException {
    Set<String> packages = new TreeSet<>();
    try (ZipFile zip = new ZipFile(jar)) {
      zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class"))
          .forEach(name -> packages.add(name.replaceAll("/[^/]*$", "").replace('/', '.')));
    }
    return packages;
  }

  private static boolean isPublic(String name) {
    try {
      Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
      return Modifier.isPublic(type.getModifiers());
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }
}
