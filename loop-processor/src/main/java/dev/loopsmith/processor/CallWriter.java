package dev.loopsmith.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.loopsmith.Loop;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes single calls of hooks, and the methods that hold them. */
final class CallWriter {
  private final Variables variables;

  CallWriter(Variables variables) {
    this.variables = variables;
  }

  /** Starts an override that declares the widest exception of these calls. */
  static MethodSpec.Builder override(String name, List<Call> unguarded) {
    return method(name, unguarded).addAnnotation(Override.class).addModifiers(Modifier.PROTECTED);
  }

  /** Starts any other such method. */
  static MethodSpec.Builder method(String name, List<Call> unguarded) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(name);
    Hook.Thrown widest =
        unguarded.stream()
            .map(call -> call.hook().thrown())
            .max(Comparator.naturalOrder())
            .orElse(Hook.Thrown.NOTHING);
    if (widest != Hook.Thrown.NOTHING) {
      method.addException(widest == Hook.Thrown.EXCEPTION ? Exception.class : Throwable.class);
    }
    return method;
  }

  /** Writes calls one after the other, with each part's under one check that it is there. */
  CodeBlock all(List<Call> calls, Function<Call, CodeBlock> writer) {
    CodeBlock.Builder code = CodeBlock.builder();
    String open = "";
    for (Call call : calls) {
      if (!call.path().equals(open)) {
        if (!open.isEmpty()) {
          code.endControlFlow();
        }
        open = call.path();
        if (!open.isEmpty()) {
          code.beginControlFlow("if ($N != null)", variables.of(open));
        }
      }
      code.add(writer.apply(call));
    }
    return (open.isEmpty() ? code : code.endControlFlow()).build();
  }

  CodeBlock all(List<Call> calls) {
    return all(calls, this::plain);
  }

  /** Writes a call whose exception goes to this method of the loop, so that the next still runs. */
  CodeBlock guarded(Call call, String handler) {
    return CodeBlock.builder()
        .beginControlFlow("try")
        .add(plain(call))
        .nextControlFlow("catch ($T thrown)", Throwable.class)
        .addStatement("$L(thrown)", handler)
        .endControlFlow()
        .build();
  }

  CodeBlock plain(Call call) {
    return CodeBlock.of("$L;\n", expression(call));
  }

  CodeBlock expression(Call call) {
    Hook hook = call.hook();
    return CodeBlock.of(
        "$L.$N($L)",
        receiverOf(call),
        hook.methodName(),
        hook.signature().arguments().stream()
            .map(argument -> argument(hook, argument))
            .collect(CodeBlock.joining(", ")));
  }

  private CodeBlock receiverOf(Call call) {
    Hook hook = call.hook();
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

  private CodeBlock argument(Hook hook, Hook.Argument argument) {
    TimeUnit unit = hook.signature().unit();
    CodeBlock delta =
        unit == TimeUnit.SECONDS
            ? CodeBlock.of("$N.stepSeconds()", variables.timestep())
            : CodeBlock.of("$N.stepIn($T.$L)", variables.timestep(), TimeUnit.class, unit.name());
    return switch (argument) {
      case LOOP -> hook.overloaded() ? CodeBlock.of("($T) this", Loop.class) : CodeBlock.of("this");
      case GENERATED_LOOP -> CodeBlock.of("this");
      case TIME -> CodeBlock.of("time()");
      case INPUT -> inputAs(hook.rawCall() == null ? hook.input() : hook.rawCall().input());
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
