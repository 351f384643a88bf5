package dev.loopsmith.processor.read;

import dev.loopsmith.internal.Version;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Checks that Loopsmith's other jars have the processor's version. It names their classes as text,
 * because it has to work beside any loop-api, or none.
 */
public final class VersionCheck {
  /**
   * How to tell a jar's version.
   *
   * @param holder the class whose constant has the version, from 0.4.0 on
   * @param landmarks for 0.1.0, 0.2.0 and 0.3.0, a class that was new in it. A processor cannot
   *     read a jar's {@code META-INF}, so nothing else tells those apart
   */
  private record Jar(String module, String holder, String constant, List<String> landmarks) {
    /** Returns nothing if the jar is not there at all. */
    Optional<String> versionByLandmarks(Predicate<String> exists) {
      for (int minor = landmarks.size(); minor > 0; minor--) {
        if (exists.test(landmarks.get(minor - 1))) {
          return Optional.of("0." + minor + ".0");
        }
      }
      return Optional.empty();
    }
  }

  private static final Jar API =
      new Jar(
          "dev.loopsmith",
          "dev.loopsmith.internal.Version",
          "NUMBER",
          List.of(
              "dev.loopsmith.LoopConfig", "dev.loopsmith.OnInput", "dev.loopsmith.LoopHistory"));
  private static final Jar RUNTIME =
      new Jar(
          "dev.loopsmith.runtime",
          "dev.loopsmith.runtime.generated.LoopSpec",
          "VERSION",
          List.of(
              "dev.loopsmith.runtime.generated.LoopSpec",
              "dev.loopsmith.runtime.generated.Schema",
              "dev.loopsmith.runtime.generated.LoopOwner"));

  private VersionCheck() {}

  /** Returns whether the processor can trust the classes of loop-api that it loads itself. */
  public static boolean hasItsOwnApi() {
    return loadedApiVersion().equals(Version.NUMBER);
  }

  /** Finds one mismatch at most. The runtime comes first, since it brings its loop-api along. */
  public static Problems check(Elements elements, Element place) {
    // A library of parts needs no runtime, and a game without one gets another message.
    String runtime = versionOnCompilePath(RUNTIME, elements).orElse(Version.NUMBER);
    String api = versionOnCompilePath(API, elements).orElse(Version.NUMBER);
    Problems problems = new Problems();
    if (!runtime.equals(Version.NUMBER)) {
      problems.at(place, Message.RUNTIME_VERSION, Version.NUMBER, runtime);
    } else if (!api.equals(Version.NUMBER)) {
      problems.at(place, Message.API_VERSION, Version.NUMBER, api);
    } else if (!hasItsOwnApi()) {
      problems.at(place, Message.PROCESSORS_API_VERSION, Version.NUMBER, loadedApiVersion());
    }
    return problems;
  }

  private static Optional<String> versionOnCompilePath(Jar jar, Elements elements) {
    return Optional.ofNullable(typeIn(jar, jar.holder(), elements)).stream()
        .flatMap(holder -> ElementFilter.fieldsIn(holder.getEnclosedElements()).stream())
        .filter(field -> field.getSimpleName().contentEquals(jar.constant()))
        .map(field -> String.valueOf(field.getConstantValue()))
        .findFirst()
        .or(() -> jar.versionByLandmarks(name -> typeIn(jar, name, elements) != null));
  }

  /** Asks the jar's module, or else the class path: asked for neither, javac searches the JDK. */
  private static @Nullable TypeElement typeIn(Jar jar, String name, Elements elements) {
    ModuleElement named = elements.getModuleElement(jar.module());
    ModuleElement module = named == null ? elements.getModuleElement("") : named;
    return module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name);
  }

  private static String loadedApiVersion() {
    try {
      return String.valueOf(Class.forName(API.holder()).getField(API.constant()).get(null));
    } catch (ReflectiveOperationException noConstant) {
      return API.versionByLandmarks(VersionCheck::loads).orElse("missing");
    }
  }

  private static boolean loads(String className) {
    try {
      Class.forName(className);
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }
}
