package dev.loopsmith.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Another library's processor, which writes a superclass in one round and its base in the next. */
@SupportedAnnotationTypes("*")
final class LaterProcessor extends AbstractProcessor {
  private int round;

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    if (++round == 1) {
      write(
          "Later",
          "extends Latest { public static final double RATE = 20; public static final String WAIT = \"park\"; }");
    } else if (round == 2) {
      write(
          "Latest",
          "{ @dev.loopsmith.Update public void update() { shapes.Calls.add(\"later\"); } }");
    }
    return false;
  }

  private void write(String name, String rest) {
    try (Writer out = processingEnv.getFiler().createSourceFile("later." + name).openWriter()) {
      out.write("package later; public class " + name + " " + rest);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
