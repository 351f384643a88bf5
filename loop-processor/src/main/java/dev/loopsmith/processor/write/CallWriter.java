package dev.loopsmith.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.loopsmith.Loop;
import dev.loopsmith.processor.model.CallModel;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.HookModel;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes single calls of hooks, and the methods that hold them. */
final class CallWriter {
  private final VariableNames variables;
  private final HookKeys keys;

  CallWriter(VariableNames variables, HookKeys keys) {
    this.keys = keys;
    this.variables = variables;
  }

  /** Starts an override that declares the widest exception of these calls. */
  static MethodSpec.Builder override(String name, List<CallModel> unguarded) {
    return method(name, unguarded).addAnnotation(Override.class).addModifiers(Modifier.PROTECTED);
  }

  /** Starts any other such method. */
  static MethodSpec.Builder method(String name, List<CallModel> unguarded) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(name);
    HookModel.Thrown widest =
        unguarded.stream()
            .map(call -> call.hook().thrown())
            .max(Comparator.naturalOrder())
            .orElse(HookModel.Thrown.NOTHING);
    if (widest != HookModel.Thrown.NOTHING) {
      method.addException(widest == HookModel.Thrown.EXCEPTION ? Exception.class : Throwable.class);
    }
    return method;
  }

  /**
   * Writes calls one after the other, with each part's under one check that it is there. An input
   * or an update has a check to itself, since the call before may have paused its part.
   */
  CodeBlock all(List<CallModel> calls, Function<CallModel, CodeBlock> writer) {
    CodeBlock.Builder code = CodeBlock.builder();
    String open = "";
    for (CallModel call : calls) {
      boolean pauses =
          call.hook().kind() == HookKind.UPDATE || call.hook().kind() == HookKind.ON_INPUT;
      if (pauses || !call.path().equals(open)) {
        if (!open.isEmpty()) {
          code.endControlFlow();
        }
        open = call.path();
        if (!open.isEmpty()) {
          code.beginControlFlow(
              "if ($N.$L())", variables.of(open), pauses ? "takesTurn" : "isRunning");
        }
      }
      code.add(writer.apply(call));
    }
    return (open.isEmpty() ? code : code.endControlFlow()).build();
  }

  CodeBlock all(List<CallModel> calls) {
    return all(calls, this::plain);
  }

  /** Writes a call whose exception goes to the error policy, so that the next still runs. */
  CodeBlock guarded(CallModel call) {
    return CodeBlock.builder()
        .beginControlFlow("try")
        .add(plain(call))
        .nextControlFlow("catch ($T thrown)", Throwable.class)
        .addStatement("recoverFrom(thrown)")
        .endControlFlow()
        .build();
  }

  CodeBlock plain(CallModel call) {
    String field = variables.of(call.path());
    CodeBlock owner = CodeBlock.of(call.part() == null ? "$N" : "$N.get()", field);
    CodeBlock.Builder code = CodeBlock.builder();
    if (keys.isTimed(call)) {
      code.add("$N.beginHook($L);\n", variables.meter(), keys.numberOf(call));
    }
    return code.add("$L;\n", expression(call, owner, CodeBlock.of("$N.time()", field))).build();
  }

  /** Writes a call as a function of its owner, which may have left its field by then. */
  CodeBlock lambda(CallModel call) {
    CodeBlock it = CodeBlock.of("$N", variables.it());
    return CodeBlock.of("$L -> $L", it, expression(call, it, CodeBlock.of("time().of($L)", it)));
  }

  private CodeBlock expression(CallModel call, CodeBlock owner, CodeBlock partTime) {
    HookModel hook = call.hook();
    return CodeBlock.of(
        "$L.$N($L)",
        receiverOf(hook, owner),
        hook.methodName(),
        hook.signature().arguments().stream()
            .map(argument -> argument(call, argument, partTime))
            .collect(CodeBlock.joining(", ")));
  }

  private static CodeBlock receiverOf(HookModel hook, CodeBlock owner) {
    if (hook.staticOwner() != null) {
      return CodeBlock.of("$T", hook.staticOwner());
    }
    return hook.rawCall() == null
        ? owner
        : CodeBlock.of("(($T) $L)", hook.rawCall().owner(), owner);
  }

  private CodeBlock inputAs(@Nullable TypeName type) {
    return ClassName.OBJECT.equals(type)
        ? CodeBlock.of("$N", variables.input())
        : CodeBlock.of("($T) $N", type, variables.input());
  }

  private CodeBlock argument(CallModel call, HookModel.Argument argument, CodeBlock partTime) {
    HookModel hook = call.hook();
    return switch (argument) {
      case LOOP -> hook.overloaded() ? CodeBlock.of("($T) this", Loop.class) : CodeBlock.of("this");
      case GENERATED_LOOP -> CodeBlock.of("this");
      case TIME -> CodeBlock.of("time()");
      case PART_TIME -> partTime;
      case INPUT -> inputAs(hook.rawCall() == null ? hook.input() : hook.rawCall().input());
      case METRICS -> CodeBlock.of("$N", variables.metrics());
      case DOUBLE_DELTA -> delta(call);
      case FLOAT_DELTA -> CodeBlock.of("(float) $L", delta(call));
      case LONG_DELTA -> CodeBlock.of("$N.wholeStepIn($L)", timeOf(call), unitOf(hook));
      case DOUBLE_ALPHA -> CodeBlock.of("$N.alpha()", timeOf(call));
      case FLOAT_ALPHA -> CodeBlock.of("(float) $N.alpha()", timeOf(call));
    };
  }

  private CodeBlock delta(CallModel call) {
    return call.hook().signature().unit() == TimeUnit.SECONDS
        ? CodeBlock.of("$N.stepSeconds()", timeOf(call))
        : CodeBlock.of("$N.stepIn($L)", timeOf(call), unitOf(call.hook()));
  }

  private static CodeBlock unitOf(HookModel hook) {
    return CodeBlock.of("$T.$L", TimeUnit.class, hook.signature().unit().name());
  }

  /** Returns the field to ask for a delta or an alpha. A part's slot knows its own pace. */
  private String timeOf(CallModel call) {
    return call.part() == null ? variables.timestep() : variables.of(call.path());
  }
}
