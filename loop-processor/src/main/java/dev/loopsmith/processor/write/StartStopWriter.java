package dev.loopsmith.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.loopsmith.processor.model.CallModel;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.HookModel;
import dev.loopsmith.processor.model.LoopModel;
import dev.loopsmith.processor.model.OwnerModel;
import dev.loopsmith.processor.model.PartModel;
import dev.loopsmith.processor.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the methods of a loop that start and stop the game and its parts. */
final class StartStopWriter {
  private final LoopModel model;
  private final OwnerModel game;
  private final List<PartModel> parts;
  private final VariableNames variables;
  private final CallWriter writer;
  private final LongMethods longMethods;

  StartStopWriter(LoopModel model, VariableNames variables, LongMethods longMethods) {
    this.longMethods = longMethods;
    this.model = model;
    game = model.game();
    parts = game.allParts();
    this.variables = variables;
    writer = new CallWriter(variables);
  }

  List<FieldSpec> fields() {
    return parts.stream()
        .map(
            part ->
                FieldSpec.builder(part.type(), variables.of(part.path()), Modifier.PRIVATE)
                    .addJavadoc(
                        "The part that runs in {@code $L}; null if none does.\n", part.path())
                    .build())
        .toList();
  }

  List<MethodSpec> start() {
    return ofGame("runStart", HookKind.ON_START);
  }

  List<MethodSpec> stop() {
    return ofGame("runStop", HookKind.ON_STOP);
  }

  /** The runtime keeps track of parts, and of which stop hooks have run if one calls exit. */
  private boolean isLeftToRuntime() {
    return !parts.isEmpty() || game.calls(HookKind.ON_STOP, null).size() > 1;
  }

  private List<MethodSpec> ofGame(String name, HookKind kind) {
    List<CallModel> calls = game.calls(kind, null);
    if (calls.isEmpty() || isLeftToRuntime()) {
      return List.of();
    }
    // One start hook's exception does not cost the next its turn, unless it stops the loop.
    return List.of(
        calls.size() == 1
            ? CallWriter.override(name, calls).addCode(writer.all(calls)).build()
            : CallWriter.override(name, List.of())
                .addCode(
                    longMethods.of(
                        name,
                        calls.stream().map(call -> writer.guarded(call, "recoverFrom")).toList()))
                .build());
  }

  CodeBlock inConstructor() {
    return isLeftToRuntime()
        ? CodeBlock.of("$N(newOwner($L));\n", methodOf(""), model.needsGame() ? "game" : "this")
        : CodeBlock.of("");
  }

  private String methodOf(String path) {
    return "declare" + VariableNames.raised(variables.of(path));
  }

  List<MethodSpec> partMethods() {
    List<MethodSpec> methods = new ArrayList<>();
    if (!parts.isEmpty()) {
      methods.add(hasPartChanged());
    }
    if (isLeftToRuntime()) {
      methods.add(declare(game, null, model.needsGame() ? model.gameType() : ClassName.OBJECT));
      parts.forEach(part -> methods.add(declare(part.owner(), part, part.type())));
    }
    return methods;
  }

  private MethodSpec hasPartChanged() {
    MethodSpec.Builder method =
        CallWriter.override("hasPartChanged", List.of()).returns(boolean.class);
    return method.addCode(longMethods.any("hasPartChanged", parts, this::anyReplaced)).build();
  }

  private CodeBlock anyReplaced(List<PartModel> some) {
    CodeBlock.Builder code =
        CodeBlock.builder().addStatement("boolean $N = false", variables.changed());
    some.forEach(part -> code.addStatement("$N |= $L", variables.changed(), isReplaced(part)));
    return code.addStatement("return $N", variables.changed()).build();
  }

  private CodeBlock isReplaced(PartModel part) {
    CodeBlock replaced =
        CodeBlock.of("isReplaced($N, $L)", variables.of(part.path()), fieldOf(part));
    return part.ownersPath().isEmpty()
        ? replaced
        : CodeBlock.of("$N != null && $L", variables.of(part.ownersPath()), replaced);
  }

  private CodeBlock fieldOf(PartModel part) {
    return part.staticOwner() == null
        ? CodeBlock.of("$N.$N", variables.of(part.ownersPath()), part.fieldName())
        : CodeBlock.of("$T.$N", part.staticOwner(), part.fieldName());
  }

  private MethodSpec declare(OwnerModel owner, @Nullable PartModel self, TypeName type) {
    ParameterSpec parameter =
        ParameterSpec.builder(
                ParameterizedTypeName.get(RuntimeTypes.LOOP_OWNER, type), variables.owner())
            .build();
    List<CodeBlock> statements = new ArrayList<>();
    owner.inOrder(
        Set.of(HookKind.ON_START, HookKind.ON_STOP),
        hook -> statements.add(declaration(new CallModel(hook, self))),
        part -> statements.add(declaration(part)));
    if (statements.isEmpty()) {
      statements.add(CodeBlock.of("// It has no start or stop hooks, and no parts.\n"));
    }
    return MethodSpec.methodBuilder(methodOf(self == null ? "" : self.path()))
        .addModifiers(Modifier.PRIVATE)
        .addParameter(parameter)
        .addCode(longMethods.of("declare", statements, parameter))
        .build();
  }

  private CodeBlock declaration(CallModel call) {
    return CodeBlock.of(
        "$N.$L($L,$W$N -> $L);\n",
        variables.owner(),
        call.hook().kind() == HookKind.ON_START ? "onStart" : "onStop",
        Literals.of(signatureOf(call.hook())),
        variables.of(call.path()),
        writer.expression(call));
  }

  private CodeBlock declaration(PartModel part) {
    return CodeBlock.of(
        "$N($N.$Lpart($T.class,$W$N -> $L$L,$Wrunning -> this.$N = running)$L);\n",
        methodOf(part.path()),
        variables.owner(),
        isBeyondInference(part.type()) ? CodeBlock.of("<$T>", part.type()) : "",
        part.type() instanceof ParameterizedTypeName generic ? generic.rawType() : part.type(),
        variables.of(part.ownersPath()),
        part.needsCast() ? CodeBlock.of("($T) ", part.type()) : "",
        fieldOf(part),
        variables.of(part.path()),
        part.isUnsaved() ? ".unsaved()" : "");
  }

  /** The Eclipse compiler cannot infer an inner class of a generic class. */
  private static boolean isBeyondInference(TypeName type) {
    return type.toString().contains(">.");
  }

  /** Is the same for a method and its overrides. */
  private String signatureOf(HookModel hook) {
    return hook.signature().arguments().stream()
        .map(
            argument ->
                switch (argument) {
                  case TIME -> "LoopTime";
                  case PART_TIME -> "LoopPartTime";
                  case LOOP -> "Loop";
                  default -> model.loopClass().simpleName();
                })
        .collect(Collectors.joining(", ", hook.identity() + "(", ")"));
  }
}
