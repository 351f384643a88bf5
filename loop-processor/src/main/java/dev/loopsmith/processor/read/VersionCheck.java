package dev.loopsmith.processor.read;

import dev.loopsmith.internal.Version;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Properties;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Checks that Loopsmith's other jars have the processor's version. It names their classes as text,
 * because it has to work beside any loop-api, or none.
 */
public final class VersionCheck {
  private static final String API_CLASS = "dev.loopsmith.LoopConfig";
  private static final String VERSION_CLASS = "dev.loopsmith.internal.Version";
  private static final String SPEC_CLASS = "dev.loopsmith.runtime.generated.LoopSpec";
  private static final String BEFORE_CONSTANTS = "older than 0.4.0";

  /** A jar, a class that all its versions have, and the constant that holds its version. */
  private record Jar(String artifact, String module, String landmark, String holder, String field) {
    String mavenProperties() {
      return "META-INF/maven/dev.loopsmith/" + artifact + "/pom.properties";
    }
  }

  private static final Jar API =
      new Jar("loop-api", "dev.loopsmith", API_CLASS, VERSION_CLASS, "NUMBER");
  private static final Jar RUNTIME =
      new Jar("loop-runtime", "dev.loopsmith.runtime", SPEC_CLASS, SPEC_CLASS, "VERSION");

  private final Elements elements;
  private final Filer filer;

  private VersionCheck(ProcessingEnvironment environment) {
    this.elements = environment.getElementUtils();
    this.filer = environment.getFiler();
  }

  /** Returns whether the processor can trust the classes of loop-api that it loads itself. */
  public static boolean hasItsOwnApi() {
    return loadedApiVersion().equals(Version.NUMBER);
  }

  /** Finds one mismatch at most. The runtime comes first, since it brings its loop-api along. */
  public static Problems check(ProcessingEnvironment environment, Element place) {
    VersionCheck check = new VersionCheck(environment);
    // A library of parts needs no runtime, and a game without one gets another message.
    String runtime = check.versionOnCompilePath(RUNTIME).orElse(Version.NUMBER);
    String api = check.versionOnCompilePath(API).orElse(Version.NUMBER);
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

  private Optional<String> versionOnCompilePath(Jar jar) {
    ModuleElement module = elements.getModuleElement(jar.module());
    if (typeIn(module, jar.landmark()) == null) {
      return Optional.empty();
    }
    return Optional.ofNullable(typeIn(module, jar.holder())).stream()
        .flatMap(holder -> ElementFilter.fieldsIn(holder.getEnclosedElements()).stream())
        .filter(field -> field.getSimpleName().contentEquals(jar.field()))
        .map(field -> String.valueOf(field.getConstantValue()))
        .findFirst()
        .or(() -> Optional.of(olderVersionOf(jar, module != null)));
  }

  /** Without a module, looks on the class path alone: javac would search all of the JDK's. */
  private @Nullable TypeElement typeIn(@Nullable ModuleElement module, String name) {
    ModuleElement from = module == null ? elements.getModuleElement("") : module;
    return from == null ? elements.getTypeElement(name) : elements.getTypeElement(from, name);
  }

  private String olderVersionOf(Jar jar, boolean isModule) {
    try (InputStream properties =
        filer
            .getResource(
                isModule ? StandardLocation.MODULE_PATH : StandardLocation.CLASS_PATH,
                isModule ? jar.module() + "/" : "",
                jar.mavenProperties())
            .openInputStream()) {
      return olderVersionIn(properties);
    } catch (IOException | RuntimeException unreadable) {
      // Gradle's jars have no such file, and not every compiler lets a processor read one.
      return BEFORE_CONSTANTS;
    }
  }

  private static String loadedApiVersion() {
    try {
      return String.valueOf(Class.forName(VERSION_CLASS).getField(API.field()).get(null));
    } catch (ReflectiveOperationException noConstant) {
      try (InputStream properties =
          Class.forName(API_CLASS).getResourceAsStream("/" + API.mavenProperties())) {
        return properties == null ? BEFORE_CONSTANTS : olderVersionIn(properties);
      } catch (ClassNotFoundException noApi) {
        return "missing";
      } catch (IOException unreadable) {
        return BEFORE_CONSTANTS;
      }
    }
  }

  /** A version that would have had the constant is that of another jar, further along the path. */
  private static String olderVersionIn(InputStream mavenProperties) throws IOException {
    Properties properties = new Properties();
    properties.load(mavenProperties);
    String version = properties.getProperty("version", "");
    return version.matches("0\\.[123]\\..*") ? version : BEFORE_CONSTANTS;
  }
}
