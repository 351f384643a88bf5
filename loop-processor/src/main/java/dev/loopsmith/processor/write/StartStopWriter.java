package dev.loopsmith.processor.write;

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
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the methods of a loop that start and stop the game and its parts. */
final class StartStopWriter {
  private final LoopModel model;
  private final OwnerModel game;
  private final List<PartModel> parts;
  private final VariableNames variables;
  private final HookKeys keys;
  private final CallWriter writer;
  private final LongMethods longMethods;

  StartStopWriter(
      LoopModel model, VariableNames variables, HookKeys keys, LongMethods longMethods) {
    this.keys = keys;
    this.longMethods = longMethods;
    this.model = model;
    game = model.game();
    parts = game.allParts();
    this.variables = variables;
    writer = new CallWriter(variables, keys);
  }

  List<FieldSpec> fields() {
    return parts.stream()
        .map(
            part ->
                FieldSpec.builder(slotOf(part.type()), variables.of(part.path()), Modifier.PRIVATE)
                    .build())
        .toList();
  }

  private static TypeName slotOf(TypeName type) {
    return ParameterizedTypeName.get(RuntimeTypes.PART_SLOT, type);
  }

  CodeBlock inConstructor() {
    return CodeBlock.of(parts.isEmpty() ? "" : "declareParts(newRoot(game));\n");
  }

  /** With parts, the runtime decides which start and stop hooks a change of scene calls. */
  List<MethodSpec> start() {
    List<CallModel> calls = game.calls(HookKind.ON_START, null);
    if (!parts.isEmpty()) {
      return List.of(declareParts());
    } else if (calls.size() <= 1) {
      return lone("runStart", calls);
    }
    // One hook's exception does not cost the next its turn, unless it stops the loop.
    CodeBlock code = longMethods.of("runStart", calls.stream().map(writer::guarded).toList());
    return List.of(CallWriter.override("runStart", List.of()).addCode(code).build());
  }

  List<MethodSpec> stop() {
    List<CallModel> calls = parts.isEmpty() ? game.calls(HookKind.ON_STOP, null) : List.of();
    if (calls.size() <= 1) {
      return lone("runStop", calls);
    }
    CodeBlock code =
        longMethods.of(
            "runStop",
            IntStream.range(0, calls.size()).boxed().toList(),
            some ->
                some.stream().map(i -> ifDue(calls.get(i), i + 1)).collect(CodeBlock.joining("")),
            some -> some.stream().map(calls::get).toList());
    return List.of(
        CallWriter.override("runStop", calls)
            .addComment("If one throws or exits, this is called again for the rest.")
            .addCode(code)
            .build());
  }

  private List<MethodSpec> lone(String name, List<CallModel> calls) {
    return calls.isEmpty()
        ? List.of()
        : List.of(CallWriter.override(name, calls).addCode(writer.all(calls)).build());
  }

  private CodeBlock ifDue(CallModel call, int number) {
    return CodeBlock.builder()
        .beginControlFlow("if (isStopHookDue($L))", number)
        .add(writer.plain(call))
        .endControlFlow()
        .build();
  }

  /** Writes the method that lists the parts, and the start and stop hooks. */
  private MethodSpec declareParts() {
    ParameterSpec root = ParameterSpec.builder(slotOf(model.gameType()), variables.root()).build();
    List<CodeBlock> statements = new ArrayList<>();
    declare(game, null, statements);
    return MethodSpec.methodBuilder("declareParts")
        .addJavadoc(
            "Lists the parts, and the start and stop hooks, in the order in which they run.\n")
        .addModifiers(Modifier.PRIVATE)
        .addParameter(root)
        .addCode(longMethods.of("declareParts", statements, root))
        .build();
  }

  private void declare(OwnerModel owner, @Nullable PartModel self, List<CodeBlock> statements) {
    String slot = self == null ? variables.root() : variables.of(self.path());
    owner.inOrder(
        Set.of(HookKind.ON_START, HookKind.ON_STOP),
        hook -> statements.add(declaration(slot, new CallModel(hook, self))),
        part -> {
          statements.add(declaration(slot, part));
          declare(part.owner(), part, statements);
        });
  }

  private CodeBlock declaration(String slot, CallModel call) {
    boolean isTimed = keys.isTimed(call);
    return CodeBlock.of(
        "$N.$L$L($L,$L$W$L);\n",
        slot,
        isTimed ? "onTimed" : "on",
        call.hook().kind() == HookKind.ON_START ? "Start" : "Stop",
        Literals.of(signatureOf(call.hook())),
        isTimed ? " /* number= */ " + keys.numberOf(call) + "," : "",
        writer.lambda(call));
  }

  private CodeBlock declaration(String ownersSlot, PartModel part) {
    return CodeBlock.of(
        "$N = $N.$L$L($T.class,$W$N -> $L$L.$N);\n",
        variables.of(part.path()),
        ownersSlot,
        isBeyondInference(part.type()) ? CodeBlock.of("<$T>", part.type()) : "",
        part.isUnsaved() ? "unsavedPart" : "part",
        part.type() instanceof ParameterizedTypeName generic ? generic.rawType() : part.type(),
        variables.it(),
        part.needsCast() ? CodeBlock.of("($T) ", part.type()) : "",
        part.staticOwner() == null
            ? CodeBlock.of("$N", variables.it())
            : CodeBlock.of("$T", part.staticOwner()),
        part.fieldName());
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
