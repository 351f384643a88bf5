package dev.loopsmith.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.ManualClock;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import shapes.Calls;

/** One compilation of real files, with every lint warning on. */
record Build(
    boolean succeeded,
    List<Diagnostic<? extends JavaFileObject>> diagnostics,
    Path generated,
    Path classes,
    Path library) {
  static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  static final Path RESOURCES = Path.of("src", "test", "resources");
  static final String API = locationOf(Loop.class);
  static final String RUNTIME = locationOf(ManualClock.class);

  /** Compiles a folder. Its {@code library} subfolder is compiled apart, first. */
  static Build of(JavaCompiler compiler, Path folder, Path scratch) throws IOException {
    Path library = Files.createTempDirectory(scratch, "library");
    String classPath =
        String.join(File.pathSeparator, API, RUNTIME, locationOf(Calls.class), library.toString());
    List<Path> librarySources = javaFilesIn(folder.resolve("library"));
    if (!librarySources.isEmpty()
        && !run(
            JAVAC,
            librarySources,
            List.of("-proc:none", "-cp", classPath, "-d", library.toString()),
            List.of(),
            new DiagnosticCollector<>())) {
      throw new AssertionError("The library does not compile");
    }
    List<Path> sources =
        javaFilesIn(folder).stream().filter(file -> !librarySources.contains(file)).toList();
    return of(
        compiler,
        sources,
        List.of("-cp", classPath),
        scratch,
        library,
        folder.endsWith("later")
            ? List.of(new LaterProcessor(), new LoopProcessor())
            : List.of(new LoopProcessor()));
  }

  static Build of(
      JavaCompiler compiler,
      List<Path> sources,
      List<String> paths,
      Path scratch,
      Path library,
      List<Processor> processors)
      throws IOException {
    Path generated = Files.createTempDirectory(scratch, "generated");
    Path classes = Files.createTempDirectory(scratch, "classes");
    List<String> options = new ArrayList<>(paths);
    options.addAll(List.of("-s", generated.toString(), "-d", classes.toString()));
    options.addAll(
        compiler == JAVAC
            ? List.of("-Xlint:all", "-Xdoclint:all,-missing")
            : List.of("-source", "17", "-target", "17"));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    boolean succeeded = run(compiler, sources, options, processors, diagnostics);
    return new Build(succeeded, diagnostics.getDiagnostics(), generated, classes, library);
  }

  private static boolean run(
      JavaCompiler compiler,
      List<Path> sources,
      List<String> options,
      List<Processor> processors,
      DiagnosticCollector<JavaFileObject> diagnostics)
      throws IOException {
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              new StringWriter(),
              files,
              diagnostics,
              options,
              null,
              files.getJavaFileObjectsFromFiles(
                  sources.stream().map(source -> source.toAbsolutePath().toFile()).toList()));
      task.setProcessors(processors);
      return task.call();
    }
  }

  /** Returns the generated files' text by their relative paths. */
  Map<String, String> output() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : javaFilesIn(generated)) {
      texts.put(generated.relativize(file).toString().replace('\\', '/'), Files.readString(file));
    }
    return texts;
  }

  /** Runs a class's main method, and returns the hooks' calls. */
  String play(String mainClass) throws IOException, ReflectiveOperationException {
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {classes.toUri().toURL(), library.toUri().toURL()},
            Build.class.getClassLoader())) {
      Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    }
    return Calls.take();
  }

  static List<Path> javaFilesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  static List<Path> foldersIn(String kind) {
    try (Stream<Path> folders = Files.list(RESOURCES.resolve(kind))) {
      return folders.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }
}
