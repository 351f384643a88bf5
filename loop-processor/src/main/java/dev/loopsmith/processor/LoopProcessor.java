package dev.loopsmith.processor;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.LoopModel;
import dev.loopsmith.processor.model.RuntimeTypes;
import dev.loopsmith.processor.read.DeclaredHooksCheck;
import dev.loopsmith.processor.read.GameReader;
import dev.loopsmith.processor.read.LoopNames;
import dev.loopsmith.processor.read.PartTypes;
import dev.loopsmith.processor.read.SubclassMembersCheck;
import dev.loopsmith.processor.read.VersionCheck;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import dev.loopsmith.processor.report.Reporter;
import dev.loopsmith.processor.source.Declarations;
import dev.loopsmith.processor.source.UnresolvedException;
import dev.loopsmith.processor.write.LoopWriter;
import dev.loopsmith.state.Saved;
import dev.loopsmith.state.Unhashed;
import dev.loopsmith.state.Unsaved;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Writes a loop class for each {@link LoopConfig} class. The compiler finds it by itself. */
@AutoService(Processor.class)
@SuppressWarnings("exports") // Only this build reads @AutoService.
public final class LoopProcessor extends AbstractProcessor {
  /** An element is good for one round only, so a class waits for the next by name. */
  private record QualifiedName(String moduleName, String className) {}

  private final Set<QualifiedName> waiting = new LinkedHashSet<>();
  // Keyed by text, because a record's hashCode takes a cold compiler long to link.
  private final Map<String, String> gamesByLoop = new HashMap<>();
  private final Reporter reporter = new Reporter();
  private final PartTypes partTypes = new PartTypes();
  private @Nullable Problems mismatches;

  /** Called by the compiler. */
  public LoopProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    if (!VersionCheck.hasItsOwnApi()) {
      // The classes below may not load. This gets the processor called, so that it can say why.
      return Set.of("dev.loopsmith.*");
    }
    Set<String> names = new LinkedHashSet<>();
    names.add(LoopConfig.class.getName());
    names.addAll(HookKind.memberAnnotations());
    // Claimed, or -Xlint:processing would warn that no processor wanted them.
    names.add(RuntimeTypes.GENERATED.canonicalName());
    names.add(Saved.class.getName());
    names.add(Unsaved.class.getName());
    names.add(Unhashed.class.getName());
    return names;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed ones draw a warning in users' builds.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!versionsAgree(annotations, round)) {
      return true;
    }
    Set<TypeElement> hookOwners = new LinkedHashSet<>();
    for (HookKind kind : HookKind.values()) {
      for (ExecutableElement method :
          ElementFilter.methodsIn(round.getElementsAnnotatedWith(kind.annotation))) {
        hookOwners.add((TypeElement) method.getEnclosingElement());
      }
    }
    ElementFilter.typesIn(round.getRootElements()).forEach(reporter::noteSource);

    List<TypeElement> games = takeWaiting();
    games.addAll(ElementFilter.typesIn(round.getElementsAnnotatedWith(LoopConfig.class)));
    for (TypeElement game : games) {
      Problems problems = new Problems();
      try {
        GameReader.read(game, processingEnv, problems, partTypes)
            .ifPresent(model -> write(model, game, problems));
      } catch (UnresolvedException unresolved) {
        if (!round.processingOver()) {
          waiting.add(new QualifiedName(moduleNameOf(game), game.getQualifiedName().toString()));
          continue;
        }
        problems.at(game, Message.UNRESOLVED, game.getSimpleName(), unresolved.what);
      } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError bug) {
        reportBug(game, bug);
      }
      reporter.print(problems, processingEnv.getMessager());
    }
    // After the games, which show what is a part.
    for (TypeElement owner : hookOwners) {
      try {
        reporter.print(
            DeclaredHooksCheck.check(owner, processingEnv, partTypes), processingEnv.getMessager());
      } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError bug) {
        reportBug(owner, bug);
      }
    }
    noteSubclasses(round.getRootElements());
    return true;
  }

  /** Reports a mismatch once for the whole compilation, at the first class that uses Loopsmith. */
  private boolean versionsAgree(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (mismatches == null) {
      Optional<? extends Element> first =
          round.getElementsAnnotatedWithAny(annotations.toArray(new TypeElement[0])).stream()
              .findFirst();
      if (first.isEmpty()) {
        return false; // There is nothing to read yet.
      }
      mismatches =
          VersionCheck.check(processingEnv.getElementUtils(), Declarations.typeAround(first.get()));
      reporter.print(mismatches, processingEnv.getMessager());
    }
    return !mismatches.hasErrors();
  }

  private void noteSubclasses(Iterable<? extends Element> elements) {
    for (TypeElement type : ElementFilter.typesIn(elements)) {
      try {
        reporter.print(
            SubclassMembersCheck.check(type, processingEnv, partTypes),
            processingEnv.getMessager());
      } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError bug) {
        reportBug(type, bug);
      }
      noteSubclasses(type.getEnclosedElements());
    }
  }

  private void reportBug(TypeElement type, Throwable bug) {
    StringBuilder trace = new StringBuilder("\n").append(bug);
    Arrays.stream(bug.getStackTrace())
        .limit(12)
        .forEach(call -> trace.append("\nat ").append(call));
    Problems problems = new Problems();
    problems.at(type, Message.INTERNAL_ERROR, type.getSimpleName(), trace);
    reporter.print(problems, processingEnv.getMessager());
  }

  private List<TypeElement> takeWaiting() {
    Elements elements = processingEnv.getElementUtils();
    List<TypeElement> games = new ArrayList<>();
    for (QualifiedName game : waiting) {
      Optional.ofNullable(
              game.moduleName().isEmpty() ? null : elements.getModuleElement(game.moduleName()))
          .map(module -> elements.getTypeElement(module, game.className()))
          .or(() -> Optional.ofNullable(elements.getTypeElement(game.className())))
          .ifPresent(games::add);
    }
    waiting.clear();
    return games;
  }

  private String moduleNameOf(TypeElement type) {
    return Declarations.namedModuleOf(type, processingEnv.getElementUtils())
        .map(module -> module.getQualifiedName().toString())
        .orElse("");
  }

  /** Looks on the class path too, where an incremental build has most of the package. */
  private boolean isInPackageOf(TypeElement game, String simpleName) {
    Elements elements = processingEnv.getElementUtils();
    String name = ClassName.get(Declarations.packageOf(game, elements), simpleName).canonicalName();
    return Declarations.typeSeenFrom(game, name, elements) != null;
  }

  private void write(LoopModel model, TypeElement game, Problems problems) {
    String loopName = model.loopClass().canonicalName();
    String gameName = game.getQualifiedName().toString();
    String rival =
        gamesByLoop.computeIfAbsent(
            moduleNameOf(game) + "/" + loopName,
            unused ->
                LoopNames.earlierGameOf(model.loopClass(), game, processingEnv).orElse(gameName));
    if (!rival.equals(gameName)) {
      problems.at(game, Message.NAME_SHARED, loopName, rival);
      return;
    }
    String source = LoopWriter.sourceOf(model, name -> isInPackageOf(game, name));
    // The one originating element lets Gradle regenerate only the loops whose game has changed.
    try (Writer out = processingEnv.getFiler().createSourceFile(loopName, game).openWriter()) {
      out.write(source);
    } catch (IOException e) {
      problems.at(game, Message.CANNOT_WRITE, loopName, String.valueOf(e.getMessage()));
    }
  }
}
