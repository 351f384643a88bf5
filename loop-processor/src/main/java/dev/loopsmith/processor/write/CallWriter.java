package dev.loopsmith.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.loopsmith.Loop;
import dev.loopsmith.processor.model.CallModel;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.HookModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes single calls of hooks, and the methods that hold them. */
final class CallWriter {
  private final VariableNames variables;

  CallWriter(VariableNames variables) {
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
        if (!open.isEmpty() && pauses) {
          code.beginControlFlow("if ($N.runs($N))", variables.timestep(), variables.of(open));
        } else if (!open.isEmpty()) {
          code.beginControlFlow("if ($N != null)", variables.of(open));
        }
      }
      code.add(writer.apply(call));
    }
    return (open.isEmpty() ? code : code.endControlFlow()).build();
  }

  CodeBlock all(List<CallModel> calls) {
    return all(calls, this::plain);
  }

  /** Writes a call whose exception goes to this method of the loop, so that the next still runs. */
  CodeBlock guarded(CallModel call, String handler) {
    return CodeBlock.builder()
        .beginControlFlow("try")
        .add(plain(call))
        .nextControlFlow("catch ($T thrown)", Throwable.class)
        .addStatement("$L(thrown)", handler)
        .endControlFlow()
        .build();
  }

  CodeBlock plain(CallModel call) {
    return CodeBlock.of("$L;\n", expression(call));
  }

  CodeBlock expression(CallModel call) {
    HookModel hook = call.hook();
    return CodeBlock.of(
        "$L.$N($L)",
        receiverOf(call),
        hook.methodName(),
        hook.signature().arguments().stream()
            .map(argument -> argument(call, argument))
            .collect(CodeBlock.joining(", ")));
  }

  private CodeBlock receiverOf(CallModel call) {
    HookModel hook = call.hook();
    if (hook.staticOwner() != null) {
      return CodeBlock.of("$T", hook.staticOwner());
    }
    return hook.rawCall() == null
        ? CodeBlock.of("$N", variables.of(call.path()))
        : CodeBlock.of("(($T) $N)", hook.rawCall().owner(), variables.of(call.path()));
  }

  private CodeBlock inputAs(@Nullable TypeName type) {
    return ClassName.OBJECT.equals(type)
        ? CodeBlock.of("$N", variables.input())
        : CodeBlock.of("($T) $N", type, variables.input());
  }

  private CodeBlock argument(CallModel call, HookModel.Argument argument) {
    HookModel hook = call.hook();
    return switch (argument) {
      case LOOP -> hook.overloaded() ? CodeBlock.of("($T) this", Loop.class) : CodeBlock.of("this");
      case GENERATED_LOOP -> CodeBlock.of("this");
      case TIME -> CodeBlock.of("time()");
      case PART_TIME -> CodeBlock.of("time().of($N)", variables.of(call.path()));
      case INPUT -> inputAs(hook.rawCall() == null ? hook.input() : hook.rawCall().input());
      case METRICS -> CodeBlock.of("$N", variables.metrics());
      case DOUBLE_DELTA -> delta(call);
      case FLOAT_DELTA -> CodeBlock.of("(float) $L", delta(call));
      case LONG_DELTA -> ask(call, "wholeStepIn", "wholeStepFor", unitOf(hook));
      case DOUBLE_ALPHA -> ask(call, "alpha", "alphaFor");
      case FLOAT_ALPHA -> CodeBlock.of("(float) $L", ask(call, "alpha", "alphaFor"));
    };
  }

  private CodeBlock delta(CallModel call) {
    return call.hook().signature().unit() == TimeUnit.SECONDS
        ? ask(call, "stepSeconds", "secondsFor")
        : ask(call, "stepIn", "stepFor", unitOf(call.hook()));
  }

  private static CodeBlock unitOf(HookModel hook) {
    return CodeBlock.of("$T.$L", TimeUnit.class, hook.signature().unit().name());
  }

  /** Writes a call of the timestep's method for the game, or of the one that takes a part first. */
  private CodeBlock ask(CallModel call, String forGame, String forPart, CodeBlock... more) {
    List<CodeBlock> arguments = new ArrayList<>(List.of(more));
    if (call.part() != null) {
      arguments.add(0, CodeBlock.of("$N", variables.of(call.path())));
    }
    return CodeBlock.of(
        "$N.$L($L)",
        variables.timestep(),
        call.part() == null ? forGame : forPart,
        CodeBlock.join(arguments, ", "));
  }
}
