package dev.loopsmith.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the methods of a loop that start and stop the game and its parts. */
final class LifeWriter {
  private final Owner game;
  private final List<Part> parts;
  private final Variables variables;
  private final CallWriter writer;

  LifeWriter(LoopModel model, Variables variables) {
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
                        "What {@code $L} held when that part was started; null if none is running.\n",
                        part.path())
                    .build())
        .toList();
  }

  List<MethodSpec> start() {
    return ofGame("runStart", HookKind.ON_START);
  }

  List<MethodSpec> stop() {
    return ofGame("runStop", HookKind.ON_STOP);
  }

  private List<MethodSpec> ofGame(String name, HookKind kind) {
    List<Call> calls = game.calls(kind, null);
    if (!parts.isEmpty() || calls.size() > 1) {
      return List.of(
          CallWriter.override(name, List.of()).addCode(guardedCalls(game, null, kind)).build());
    }
    return calls.isEmpty()
        ? List.of()
        : List.of(CallWriter.override(name, calls).addCode(writer.all(calls)).build());
  }

  /** A stop hook runs whatever the others threw. A start hook does unless the loop is stopping. */
  private CodeBlock guardedCalls(Owner owner, @Nullable Part self, HookKind kind) {
    CodeBlock.Builder code = CodeBlock.builder();
    owner.inOrder(
        kind,
        hook ->
            code.add(
                writer.guarded(
                    new Call(hook, self),
                    kind == HookKind.ON_START ? "recoverFrom" : "hookFailed")),
        part -> code.addStatement("$N()", methodOf(part, kind)));
    return code.build();
  }

  private String methodOf(Part part, HookKind kind) {
    return (kind == HookKind.ON_START ? "start" : "stop")
        + Variables.raised(variables.of(part.path()));
  }

  List<MethodSpec> partMethods() {
    if (parts.isEmpty()) {
      return List.of();
    }
    List<MethodSpec> methods = new ArrayList<>(List.of(hasPartChanged(), runPartChanges()));
    for (Part part : parts) {
      methods.add(startPart(part));
      methods.add(stopPart(part));
    }
    return methods;
  }

  private MethodSpec hasPartChanged() {
    return CallWriter.override("hasPartChanged", List.of())
        .returns(boolean.class)
        .addStatement(
            "return $L",
            parts.stream()
                .map(
                    part ->
                        CodeBlock.of(part.ownersPath().isEmpty() ? "$L" : "($L)", isReplaced(part)))
                .collect(CodeBlock.joining("\n|| ")))
        .build();
  }

  private MethodSpec runPartChanges() {
    MethodSpec.Builder method = CallWriter.override("runPartChanges", List.of());
    for (Part part : parts) {
      method
          .beginControlFlow("if ($L)", isReplaced(part))
          .addStatement("$N()", methodOf(part, HookKind.ON_STOP))
          .addStatement("$N()", methodOf(part, HookKind.ON_START))
          .endControlFlow();
    }
    return method.build();
  }

  private CodeBlock isReplaced(Part part) {
    CodeBlock replaced =
        CodeBlock.of("isReplaced($N, $L)", variables.of(part.path()), fieldOf(part));
    return part.ownersPath().isEmpty()
        ? replaced
        : CodeBlock.of("$N != null && $L", variables.of(part.ownersPath()), replaced);
  }

  private CodeBlock fieldOf(Part part) {
    return part.staticOwner() == null
        ? CodeBlock.of("$N.$N", variables.of(part.ownersPath()), part.fieldName())
        : CodeBlock.of("$T.$N", part.staticOwner(), part.fieldName());
  }

  private MethodSpec startPart(Part part) {
    return MethodSpec.methodBuilder(methodOf(part, HookKind.ON_START))
        .addModifiers(Modifier.PRIVATE)
        .addStatement("$N = hasFailed() ? null : $L", variables.of(part.path()), fieldOf(part))
        .addCode(ifRunning(part, HookKind.ON_START))
        .build();
  }

  private MethodSpec stopPart(Part part) {
    return MethodSpec.methodBuilder(methodOf(part, HookKind.ON_STOP))
        .addModifiers(Modifier.PRIVATE)
        .addCode(ifRunning(part, HookKind.ON_STOP))
        .addStatement("$N = null", variables.of(part.path()))
        .build();
  }

  private CodeBlock ifRunning(Part part, HookKind kind) {
    CodeBlock calls = guardedCalls(part.owner(), part, kind);
    return calls.isEmpty()
        ? calls
        : CodeBlock.builder()
            .beginControlFlow("if ($N != null)", variables.of(part.path()))
            .add(calls)
            .endControlFlow()
            .build();
  }
}
