package dev.loopsmith.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Hands javac loops that were generated earlier: the least that any processor could cost. */
@SupportedAnnotationTypes("dev.loopsmith.LoopConfig")
public final class CopyingProcessor extends AbstractProcessor {
  static final String ORIGINALS = "originals";

  /** Copies this class into a folder, so that javac need not open the benchmarks' many jars. */
  static Path installIn(Path folder) throws IOException {
    String name = CopyingProcessor.class.getName().replace('.', '/') + ".class";
    Files.createDirectories(folder.resolve(name).getParent());
    try (InputStream bytes = CopyingProcessor.class.getResourceAsStream("/" + name)) {
      Files.copy(Objects.requireNonNull(bytes), folder.resolve(name));
    }
    return folder;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement annotation : annotations) {
      for (Element game : round.getElementsAnnotatedWith(annotation)) {
        String loop = game.getSimpleName() + "Loop";
        try (Writer out = processingEnv.getFiler().createSourceFile(loop, game).openWriter()) {
          out.write(Files.readString(Path.of(ORIGINALS, loop + ".java")));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    return false;
  }
}
