package dev.loopsmith.integration;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.tooling.TeaVMTool;
import org.teavm.vm.TeaVMOptimizationLevel;

/** TeaVM's compiler, as its Maven plugin sets it up. */
final class TeaVm {
  private TeaVm() {}

  /** Why a page could not be built, if so, and the classes that it reaches. */
  record Build(List<String> problems, List<String> classes) {}

  /**
   * Writes {@code MAIN.js} beside the classes, if it can. TeaVM keeps part of a build in static
   * fields, so two at once can each lose code to the other, with no error.
   */
  static synchronized Build compile(Path classes, String main) throws Exception {
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, TeaVm.class.getClassLoader())) {
      String classPath = Jars.path(classes, System.getProperty("java.class.path"));
      TeaVMTool tool = new TeaVMTool();
      tool.setClassLoader(loader);
      tool.setClassPath(Stream.of(classPath.split(File.pathSeparator)).map(File::new).toList());
      tool.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
      tool.setMainClass(main);
      tool.setTargetDirectory(classes.toFile());
      tool.setTargetFileName(main + ".js");
      tool.generate();
      return new Build(
          tool.getProblemProvider().getSevereProblems().stream().map(TeaVm::textOf).toList(),
          List.copyOf(tool.getDependencyInfo().getReachableClasses()));
    }
  }

  private static String textOf(Problem problem) {
    DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
    problem.render(text);
    return text.getText()
        + (problem.getLocation() == null ? "" : " in " + problem.getLocation().getMethod());
  }
}
