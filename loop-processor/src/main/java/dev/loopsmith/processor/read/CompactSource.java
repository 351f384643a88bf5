package dev.loopsmith.processor.read;

import dev.loopsmith.processor.source.Declarations;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;

/** Knows a compact source file of JDK 25, whose class the compiler shows like any final one. */
final class CompactSource {
  private CompactSource() {}

  static boolean holds(TypeElement game, Elements elements) {
    TypeElement outermost = Declarations.nesting(game).get(0);
    if (outermost.equals(game)
        || outermost.getKind() != ElementKind.CLASS
        || !outermost.getModifiers().equals(Set.of(Modifier.FINAL))
        || !Declarations.packageOf(game, elements).isEmpty()) {
      return false;
    }
    Pattern declaration =
        Pattern.compile(
            "(?s)\\bclass(?:\\s|/\\*.*?\\*/|//[^\\n]*)++"
                + Pattern.quote(outermost.getSimpleName().toString())
                + "(?!\\p{javaJavaIdentifierPart})");
    try {
      // From JDK 18, which the JDK 17 that builds this cannot name.
      Object file =
          Elements.class.getMethod("getFileObjectOf", Element.class).invoke(elements, outermost);
      return file instanceof FileObject source
          && !declaration.matcher(source.getCharContent(true)).find();
    } catch (ReflectiveOperationException | IOException unknown) {
      return false;
    }
  }
}
