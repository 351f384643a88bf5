package dev.loopsmith.processor.read;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopPartTime;
import dev.loopsmith.LoopTime;
import dev.loopsmith.internal.Rates;
import dev.loopsmith.processor.model.Decimals;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.HookModel;
import dev.loopsmith.processor.model.HookModel.Argument;
import dev.loopsmith.processor.model.RuntimeTypes;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
import dev.loopsmith.processor.source.UnresolvedException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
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
  /** What other engines call the time that they give to rendering. */
  private static final Pattern LIKE_A_DELTA =
      Pattern.compile("(?i)dt|tpf|seconds|delta.*|elapsed.*");

  private SignatureReader() {}

  static HookModel.Signature read(HookKind kind, AnnotationUse annotation, Problems problems) {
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
            Decimals.shortest(perSecond),
            Rates.RANGE);
      }
    }
    return new HookModel.Signature(
        annotation.number("order").intValue(),
        perSecond,
        unit,
        arguments(kind, annotation, method, problems));
  }

  private static List<Argument> arguments(
      HookKind kind, AnnotationUse annotation, ExecutableElement method, Problems problems) {
    String hook = Declarations.describe(method);
    List<Argument> arguments = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      Argument argument = argumentFor(kind, parameter.asType());
      if (argument == null || (argument == Argument.INPUT && arguments.contains(argument))) {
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
        } else if (argument.role.equals("alpha")
            && LIKE_A_DELTA.matcher(parameter.getSimpleName()).matches()) {
          problems.at(parameter, Message.ALPHA_IS_NO_DELTA, parameter.getSimpleName(), hook);
        }
      }
    }
    if (kind == HookKind.ON_INPUT && !arguments.contains(Argument.INPUT)) {
      requireResolved(method);
      problems.at(method, Message.NO_INPUT, hook);
    }
    return arguments;
  }

  /** What was taken for the loop may be an input that another processor is yet to write. */
  private static void requireResolved(ExecutableElement method) {
    for (VariableElement parameter : method.getParameters()) {
      if (parameter.asType().getKind() == TypeKind.ERROR) {
        throw new UnresolvedException("the input " + parameter.asType());
      }
    }
  }

  static @Nullable Argument argumentFor(HookKind kind, TypeMirror type) {
    if (kind == HookKind.ON_INPUT && !(type instanceof DeclaredType)) {
      return Argument.INPUT;
    }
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
        || AnnotationUse.on(element, RuntimeTypes.GENERATED.canonicalName()).isPresent()) {
      return Argument.GENERATED_LOOP;
    } else if (element.getQualifiedName().contentEquals(Loop.class.getName())) {
      return Argument.LOOP;
    } else if (element.getQualifiedName().contentEquals(LoopTime.class.getName())) {
      return Argument.TIME;
    } else if (element.getQualifiedName().contentEquals(LoopPartTime.class.getName())) {
      return Argument.PART_TIME;
    } else if (kind == HookKind.ON_INPUT) {
      return Argument.INPUT;
    }
    return kind == HookKind.ON_METRICS
            && element.getQualifiedName().contentEquals(LoopMetrics.class.getName())
        ? Argument.METRICS
        : null;
  }
}
