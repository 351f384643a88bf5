package dev.loopsmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InternalErrorTest {
  @TempDir Path scratch;

  @Test
  void isReportedAtTheUsersClassAndSparesTheOthers() throws IOException {
    Build build =
        Build.of(
            Build.JAVAC,
            List.of(game("Cursed"), game("Fine")),
            List.of("-cp", Build.API + File.pathSeparator + Build.RUNTIME),
            scratch,
            scratch,
            List.of(failingOn("Cursed")));

    assertThat(build.diagnostics())
        .filteredOn(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .singleElement()
        .asString()
        .contains("Cursed.java:1", "please report it", "IllegalStateException: injected");
    assertThat(build.output()).containsOnlyKeys("FineLoop.java");
  }

  private Path game(String name) throws IOException {
    return Files.writeString(
        scratch.resolve(name + ".java"),
        "@dev.loopsmith.LoopConfig class " + name + " { @dev.loopsmith.Update void update() {} }");
  }

  /** Returns the real processor, to which any question about one class gives an exception. */
  private static Processor failingOn(String className) {
    Processor real = new LoopProcessor();
    return proxy(
        Processor.class,
        (self, method, arguments) ->
            method.getName().equals("init")
                ? method.invoke(real, failingOn(className, (ProcessingEnvironment) arguments[0]))
                : method.invoke(real, arguments));
  }

  private static ProcessingEnvironment failingOn(String className, ProcessingEnvironment real) {
    Elements elements =
        proxy(
            Elements.class,
            (self, method, arguments) -> {
              if (arguments != null && arguments[0].toString().equals(className)) {
                throw new IllegalStateException("injected");
              }
              return method.invoke(real.getElementUtils(), arguments);
            });
    return proxy(
        ProcessingEnvironment.class,
        (self, method, arguments) ->
            method.getName().equals("getElementUtils") ? elements : method.invoke(real, arguments));
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            InternalErrorTest.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
