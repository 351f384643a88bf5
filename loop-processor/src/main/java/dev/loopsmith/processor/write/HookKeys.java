package dev.loopsmith.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.loopsmith.processor.model.CallModel;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.LoopModel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The keys under which a loop times its hooks, such as {@code Pong.update}, and their numbers. */
final class HookKeys {
  /** More keys share their literals, since a class has room for only so many. */
  private static final int MOST_LISTED = 100;

  /** A literal holds 65,535 bytes, and a character takes up to three. */
  private static final int LONGEST_LITERAL = 20_000;

  private final LoopModel model;
  private final Map<String, Integer> numbers = new LinkedHashMap<>();

  HookKeys(LoopModel model) {
    this.model = model;
    for (HookKind kind : HookKind.values()) {
      model.calls(kind).stream()
          .filter(this::isTimed)
          .forEach(call -> numbers.putIfAbsent(keyOf(call), numbers.size()));
    }
  }

  /** The game itself starts and stops outside the frames, but a part may do so in one. */
  boolean isTimed(CallModel call) {
    HookKind kind = call.hook().kind();
    return model.config().metrics()
        && (call.part() != null || (kind != HookKind.ON_START && kind != HookKind.ON_STOP));
  }

  int numberOf(CallModel call) {
    return Objects.requireNonNull(numbers.get(keyOf(call)));
  }

  private String keyOf(CallModel call) {
    TypeName owner = call.part() == null ? model.gameClass() : call.part().type();
    ClassName raw =
        owner instanceof ParameterizedTypeName generic ? generic.rawType() : (ClassName) owner;
    return raw.simpleName() + "." + call.hook().methodName();
  }

  /** Returns the arguments that name the hooks to the meter, a line each. */
  CodeBlock arguments() {
    List<CodeBlock> lines = new ArrayList<>();
    if (numbers.size() <= MOST_LISTED) {
      numbers.forEach(
          (key, number) -> lines.add(CodeBlock.of("\n/* $L */ $L", number, Literals.of(key))));
    } else {
      joinedKeys().forEach(keys -> lines.add(CodeBlock.of("\n$L", Literals.of(keys))));
    }
    return CodeBlock.of("$>$>$L$<$<", CodeBlock.join(lines, ","));
  }

  private List<String> joinedKeys() {
    List<StringBuilder> texts = new ArrayList<>();
    for (String key : numbers.keySet()) {
      StringBuilder last = texts.isEmpty() ? null : texts.get(texts.size() - 1);
      if (last == null || last.length() + key.length() >= LONGEST_LITERAL) {
        texts.add(new StringBuilder(key));
      } else {
        last.append(' ').append(key);
      }
    }
    return texts.stream().map(StringBuilder::toString).toList();
  }
}
