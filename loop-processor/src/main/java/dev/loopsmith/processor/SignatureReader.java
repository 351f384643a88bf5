package dev.loopsmith.processor;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.internal.Rates;
import dev.loopsmith.processor.Hook.Argument;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads and checks what can be known of a hook without knowing which loop will call it. */
final class SignatureReader {
  private SignatureReader() {}

  static Hook.Signature read(HookKind kind, Annotation annotation, Problems problems) {
    ExecutableElement method = (ExecutableElement) annotation.element();
    if (Declarations.is(method, Modifier.PRIVATE)) {
      problems.at(method, Message.PRIVATE_HOOK, Declarations.describe(method));
    }
    double perSecond = LoopConfig.MATCH_UPDATES;
    TimeUnit unit = TimeUnit.SECONDS;
    if (kind == HookKind.UPDATE) {
      perSecond = annotation.number("perSecond").doubleValue();
      unit = annotation.constant("unit", TimeUnit.class);
      if (perSecond != LoopConfig.MATCH_UPDATES && !Rates.isRate(perSecond)) {
        problems.atValue(
            annotation,
            "perSecond",
            Message.OUT_OF_RANGE,
            "perSecond of " + Declarations.describe(method),
            Literals.decimal(perSecond),
            Rates.RANGE);
      }
    }
    return new Hook.Signature(
        annotation.number("order").intValue(),
        perSecond,
        unit,
        arguments(kind, annotation, method, problems));
  }

  private static List<Argument> arguments(
      HookKind kind, Annotation annotation, ExecutableElement method, Problems problems) {
    String hook = Declarations.describe(method);
    List<Argument> arguments = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      Argument argument = argumentFor(kind, parameter.asType());
      if (argument == null) {
        problems.at(
            parameter,
            Message.UNKNOWN_PARAMETER,
            parameter.asType(),
            parameter.getSimpleName(),
            hook,
            kind.annotation.getSimpleName(),
            kind.allowedParameters);
      } else if (arguments.stream().anyMatch(earlier -> earlier.role.equals(argument.role))) {
        problems.at(
            parameter, Message.REPEATED_PARAMETER, hook, argument.role, parameter.getSimpleName());
      } else {
        arguments.add(argument);
        if (argument == Argument.LONG_DELTA && !annotation.has("unit")) {
          problems.at(parameter, Message.LONG_WITHOUT_UNIT, hook);
        }
      }
    }
    return arguments;
  }

  static @Nullable Argument argumentFor(HookKind kind, TypeMirror type) {
    boolean update = kind == HookKind.UPDATE;
    boolean render = kind == HookKind.RENDER;
    return switch (type.getKind()) {
      case DOUBLE -> update ? Argument.DOUBLE_DELTA : render ? Argument.DOUBLE_ALPHA : null;
      case FLOAT -> update ? Argument.FLOAT_DELTA : render ? Argument.FLOAT_ALPHA : null;
      case LONG -> update ? Argument.LONG_DELTA : null;
      case DECLARED, ERROR -> objectArgumentFor(kind, type);
      default -> null;
    };
  }

  private static @Nullable Argument objectArgumentFor(HookKind kind, TypeMirror type) {
    TypeElement element = (TypeElement) ((DeclaredType) type).asElement();
    // A type that does not exist yet may be the loop that is about to be written.
    if (type.getKind() == TypeKind.ERROR
        || Annotation.on(element, RuntimeTypes.GENERATED.canonicalName()).isPresent()) {
      return Argument.GENERATED_LOOP;
    } else if (element.getQualifiedName().contentEquals(Loop.class.getName())) {
      return Argument.LOOP;
    }
    return kind == HookKind.ON_METRICS
            && element.getQualifiedName().contentEquals(LoopMetrics.class.getName())
        ? Argument.METRICS
        : null;
  }
}
