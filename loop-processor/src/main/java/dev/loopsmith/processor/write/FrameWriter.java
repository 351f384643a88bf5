package dev.loopsmith.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.Timing;
import dev.loopsmith.processor.model.CallModel;
import dev.loopsmith.processor.model.Decimals;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.HookModel;
import dev.loopsmith.processor.model.LoopModel;
import dev.loopsmith.processor.model.RuntimeTypes;
import dev.loopsmith.processor.model.UpdateGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the methods of a loop that call the hooks of a frame. */
final class FrameWriter {
  private final LoopModel model;
  private final VariableNames variables;
  private final CallWriter writer;
  private final LongMethods longMethods;
  private final List<CallModel> updates;

  FrameWriter(LoopModel model, VariableNames variables, HookKeys keys, LongMethods longMethods) {
    this.longMethods = longMethods;
    this.model = model;
    this.variables = variables;
    writer = new CallWriter(variables, keys);
    updates = model.calls(HookKind.UPDATE);
  }

  List<MethodSpec> methods() {
    List<MethodSpec> methods = new ArrayList<>(List.of(frame()));
    methods.add(
        CallWriter.override("runStep", updates)
            .addCode(model.hasOwnRates() ? updateGroups() : updateCalls())
            .build());
    List<CallModel> inputs = model.calls(HookKind.ON_INPUT);
    if (!inputs.isEmpty()) {
      methods.addAll(inputTests(inputs));
      methods.add(runInput(inputs));
    }
    List<CallModel> restores = model.calls(HookKind.ON_RESTORE);
    if (!restores.isEmpty()) {
      methods.add(restore(restores));
    }
    List<CallModel> reports = model.calls(HookKind.ON_METRICS);
    if (!reports.isEmpty()) {
      methods.add(report(reports));
    }
    return methods;
  }

  private MethodSpec frame() {
    List<CallModel> before = model.calls(HookKind.BEFORE_FRAME);
    List<CallModel> renders = model.calls(HookKind.RENDER);
    MethodSpec.Builder frame =
        CallWriter.override(
            "runFrame", Stream.of(before, updates, renders).flatMap(List::stream).toList());
    if (!before.isEmpty()) {
      frame.addCode(all("runBeforeFrame", before)).addCode(mark("prepared"));
    }
    frame.addCode(steps()).addCode(mark("updated")).addCode(all("runRenders", renders));
    if (model.config().syncDisplay()) {
      if (!renders.isEmpty()) {
        frame.addCode(mark("endHook"));
      }
      frame.addStatement("$T.getDefaultToolkit().sync()", RuntimeTypes.TOOLKIT);
    }
    if (!renders.isEmpty() || model.config().syncDisplay()) {
      frame.addCode(mark("rendered"));
    }
    return frame.build();
  }

  private CodeBlock all(String name, List<CallModel> calls, ParameterSpec... inScope) {
    return longMethods.of(name, calls, writer::all, some -> some, inScope);
  }

  private CodeBlock steps() {
    Timing timing = model.config().timing();
    String policy =
        switch (timing) {
          case FIXED -> "every whole step that is due";
          case VARIABLE ->
              "one update with the time since the last, or as many as step() asked for";
          case SEMI_FIXED -> "the time since the last update, in slices of at most a step";
          case FRAME_SKIP -> "one step, and up to maxFrameSkips more while behind";
        };
    return CodeBlock.builder()
        .add("// $L: $L.\n", timing, policy)
        .add(
            model.hasOwnRates()
                ? "// The other rates' steps come among them, in game-time order.\n"
                : "")
        .beginControlFlow("while ($N.nextStep())", variables.timestep())
        .addStatement("runStep()")
        .endControlFlow()
        .build();
  }

  private CodeBlock updateCalls() {
    return updates.isEmpty()
        ? CodeBlock.of("// No updates: a tick has only its inputs and timers.\n")
        : all("runUpdates", updates);
  }

  private CodeBlock mark(String phase) {
    return model.config().metrics()
        ? CodeBlock.of("$N.$L();\n", variables.meter(), phase)
        : CodeBlock.of("");
  }

  private CodeBlock updateGroups() {
    CodeBlock.Builder cases =
        CodeBlock.builder().beginControlFlow("switch ($N.lane())", variables.timestep());
    int number = 0;
    for (UpdateGroup group : model.updateGroups()) {
      cases.add(
          "case $L: // $L\n$>",
          number++,
          group.isMain() ? "the main rate" : Decimals.shortest(group.perSecond()) + " a second");
      cases.add(all("runUpdates", group.calls())).add("break;\n$<");
    }
    return cases.endControlFlow().build();
  }

  /** Beside a hook for {@code Object}, only a second test can tell which types the others take. */
  private List<MethodSpec> inputTests(List<CallModel> inputs) {
    List<TypeName> types = inputs.stream().map(FrameWriter::classOf).distinct().toList();
    List<TypeName> named = types.stream().filter(type -> !type.equals(ClassName.OBJECT)).toList();
    MethodSpec takes = inputTest("takesInput", types);
    return named.isEmpty() || named.equals(types)
        ? List.of(takes)
        : List.of(takes, inputTest("namesInput", named));
  }

  private MethodSpec inputTest(String name, List<TypeName> types) {
    ParameterSpec input = ParameterSpec.builder(Object.class, variables.input()).build();
    return CallWriter.override(name, List.of())
        .returns(boolean.class)
        .addParameter(input)
        .addCode(
            types.contains(ClassName.OBJECT)
                ? CodeBlock.of("return true;\n")
                : longMethods.any(name, types, this::isAnyOf, input))
        .build();
  }

  private CodeBlock isAnyOf(List<TypeName> types) {
    CodeBlock checks =
        types.stream()
            .map(type -> CodeBlock.of("$N instanceof $T", variables.input(), type))
            .collect(CodeBlock.joining("\n|| "));
    return CodeBlock.builder().addStatement("return $L", checks).build();
  }

  /**
   * With several hooks each is guarded, so that one's exception does not cost the next its input.
   */
  private MethodSpec runInput(List<CallModel> inputs) {
    boolean guarded = inputs.size() > 1;
    ParameterSpec input = ParameterSpec.builder(Object.class, variables.input()).build();
    Function<CallModel, CodeBlock> one =
        call -> ifTaken(call, guarded ? writer.guarded(call) : writer.plain(call));
    return CallWriter.override("runInput", guarded ? List.of() : inputs)
        .addParameter(input)
        .addCode(
            longMethods.of(
                "runInput", inputs, some -> writer.all(some, one), some -> List.of(), input))
        .build();
  }

  private CodeBlock ifTaken(CallModel call, CodeBlock body) {
    return classOf(call).equals(ClassName.OBJECT)
        ? body
        : CodeBlock.builder()
            .beginControlFlow("if ($N instanceof $T)", variables.input(), classOf(call))
            .add(body)
            .endControlFlow()
            .build();
  }

  private static TypeName classOf(CallModel input) {
    return Objects.requireNonNull(input.hook().input()).box();
  }

  /** With several hooks each is guarded, since one that missed a jump would never hear of it. */
  private MethodSpec restore(List<CallModel> restores) {
    if (restores.size() == 1) {
      return CallWriter.override("runRestore", restores).addCode(writer.all(restores)).build();
    }
    return CallWriter.override("runRestore", List.of())
        .addCode(
            longMethods.of(
                "runRestore",
                restores,
                some -> writer.all(some, writer::guarded),
                some -> List.of()))
        .build();
  }

  private MethodSpec report(List<CallModel> reports) {
    MethodSpec.Builder report = CallWriter.override("runReport", reports);
    if (reports.stream()
        .anyMatch(
            call -> call.hook().signature().arguments().contains(HookModel.Argument.METRICS))) {
      ParameterSpec metrics = ParameterSpec.builder(LoopMetrics.class, variables.metrics()).build();
      report.addStatement("$T $N = metrics()", LoopMetrics.class, metrics);
      return report.addCode(all("runReport", reports, metrics)).build();
    }
    return report.addCode(all("runReport", reports)).build();
  }
}
