package dev.loopsmith.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.Timing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.lang.model.element.Modifier;

/** Writes the methods of a loop that call the game's hooks. */
final class HookWriter {
  private final LoopModel model;
  private final Variables variables;

  HookWriter(LoopModel model, Variables variables) {
    this.model = model;
    this.variables = variables;
  }

  List<MethodSpec> methods() {
    List<MethodSpec> methods = new ArrayList<>();
    if (model.hooksOf(HookKind.ON_START).size() > 1) {
      methods.add(override("runStart", guardedCalls(HookKind.ON_START, "recoverFrom")));
    } else if (has(HookKind.ON_START)) {
      methods.add(override("runStart", calls(HookKind.ON_START), HookKind.ON_START));
    }
    methods.add(
        override("runFrame", frame(), HookKind.BEFORE_FRAME, HookKind.UPDATE, HookKind.RENDER));
    if (model.hasRunStep()) {
      methods.add(
          override(
              "runStep", model.hasLanes() ? lanes() : calls(HookKind.UPDATE), HookKind.UPDATE));
    }
    if (has(HookKind.ON_METRICS)) {
      methods.add(override("runReport", report(), HookKind.ON_METRICS));
    }
    if (model.hooksOf(HookKind.ON_STOP).size() > 1) {
      methods.add(override("runStop", guardedCalls(HookKind.ON_STOP, "hookFailed")));
    } else if (has(HookKind.ON_STOP)) {
      methods.add(override("runStop", calls(HookKind.ON_STOP), HookKind.ON_STOP));
    }
    return methods;
  }

  private boolean has(HookKind kind) {
    return !model.hooksOf(kind).isEmpty();
  }

  private MethodSpec override(String name, CodeBlock body, HookKind... throwing) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PROTECTED)
            .addCode(body);
    Hook.Thrown widest =
        model.hooks().stream()
            .filter(hook -> List.of(throwing).contains(hook.kind()))
            .map(Hook::thrown)
            .max(Comparator.naturalOrder())
            .orElse(Hook.Thrown.NOTHING);
    if (widest != Hook.Thrown.NOTHING) {
      method.addException(widest == Hook.Thrown.EXCEPTION ? Exception.class : Throwable.class);
    }
    return method.build();
  }

  private CodeBlock frame() {
    CodeBlock.Builder frame = CodeBlock.builder();
    if (has(HookKind.BEFORE_FRAME)) {

      frame.add(calls(HookKind.BEFORE_FRAME)).add(mark("prepared"));
    }
    frame.add(steps()).add(mark("updated"));
    frame.add(calls(HookKind.RENDER));
    if (model.config().syncDisplay()) {
      frame.addStatement("$T.getDefaultToolkit().sync()", RuntimeTypes.TOOLKIT);
    }
    if (has(HookKind.RENDER) || model.config().syncDisplay()) {
      frame.add(mark("rendered"));
    }
    return frame.build();
  }

  private CodeBlock steps() {
    Timing timing = model.config().timing();
    String policy =
        switch (timing) {
          case FIXED -> "every whole step that is due";
          case VARIABLE -> "one update, with the time since the last";
          case SEMI_FIXED -> "the time since the last update, in slices of at most a step";
          case FRAME_SKIP -> "one step, and up to maxFrameSkips more while behind";
        };
    boolean once = timing == Timing.VARIABLE && !model.hasLanes();
    CodeBlock.Builder steps =
        CodeBlock.builder()
            .add("// $L: $L.\n", timing, policy)
            .add(
                model.hasLanes()
                    ? "// The other rates' steps come among them, in game-time order.\n"
                    : "")
            .beginControlFlow("$L ($N.nextStep())", once ? "if" : "while", variables.timestep())
            .add(model.hasRunStep() ? CodeBlock.of("runStep();\n") : calls(HookKind.UPDATE));
    if (once) {
      steps.addStatement("runAskedSteps()");
    }
    return steps.endControlFlow().build();
  }

  private CodeBlock mark(String phase) {
    return model.config().metrics()
        ? CodeBlock.of("$N.$L();\n", variables.meter(), phase)
        : CodeBlock.of("");
  }

  private CodeBlock lanes() {
    CodeBlock.Builder cases =
        CodeBlock.builder().beginControlFlow("switch ($N.lane())", variables.timestep());
    int number = 0;
    for (Lane lane : model.lanes()) {
      cases.add(
          "case $L: // $L\n$>",
          number++,
          lane.isMain() ? "the main rate" : Literals.decimal(lane.perSecond()) + " a second");
      lane.hooks().forEach(hook -> cases.addStatement(call(hook)));
      cases.add("break;\n$<");
    }
    return cases.add("default: // a rate with no update\n$>break;\n$<").endControlFlow().build();
  }

  private CodeBlock report() {
    CodeBlock.Builder report = CodeBlock.builder();
    if (model.hooks().stream()
        .anyMatch(hook -> hook.signature().arguments().contains(Hook.Argument.METRICS))) {
      report.addStatement("$T $N = metrics()", LoopMetrics.class, variables.metrics());
    }
    return report.add(calls(HookKind.ON_METRICS)).build();
  }

  private CodeBlock calls(HookKind kind) {
    CodeBlock.Builder calls = CodeBlock.builder();
    model.hooksOf(kind).forEach(hook -> calls.addStatement(call(hook)));
    return calls.build();
  }

  private CodeBlock guardedCalls(HookKind kind, String handler) {
    CodeBlock.Builder calls = CodeBlock.builder();
    for (Hook hook : model.hooksOf(kind)) {
      calls
          .beginControlFlow("try")
          .addStatement(call(hook))
          .nextControlFlow("catch ($T thrown)", Throwable.class)
          .addStatement("$L(thrown)", handler)
          .endControlFlow();
    }
    return calls.build();
  }

  private CodeBlock call(Hook hook) {
    CodeBlock receiver =
        hook.staticOwner() == null
            ? CodeBlock.of("$N", variables.game())
            : CodeBlock.of("$T", hook.staticOwner());
    return CodeBlock.of(
        "$L.$N($L)",
        receiver,
        hook.methodName(),
        hook.signature().arguments().stream()
            .map(argument -> argument(hook, argument))
            .collect(CodeBlock.joining(", ")));
  }

  private CodeBlock argument(Hook hook, Hook.Argument argument) {
    TimeUnit unit = hook.signature().unit();
    CodeBlock delta =
        unit == TimeUnit.SECONDS
            ? CodeBlock.of("$N.stepSeconds()", variables.timestep())
            : CodeBlock.of("$N.stepIn($T.$L)", variables.timestep(), TimeUnit.class, unit.name());
    return switch (argument) {
      case LOOP -> hook.overloaded() ? CodeBlock.of("($T) this", Loop.class) : CodeBlock.of("this");
      case GENERATED_LOOP -> CodeBlock.of("this");
      case METRICS -> CodeBlock.of("$N", variables.metrics());
      case DOUBLE_DELTA -> delta;
      case FLOAT_DELTA -> CodeBlock.of("(float) $L", delta);
      case LONG_DELTA ->
          CodeBlock.of("$N.wholeStepIn($T.$L)", variables.timestep(), TimeUnit.class, unit.name());
      case DOUBLE_ALPHA -> CodeBlock.of("$N.alpha()", variables.timestep());
      case FLOAT_ALPHA -> CodeBlock.of("(float) $N.alpha()", variables.timestep());
    };
  }
}
