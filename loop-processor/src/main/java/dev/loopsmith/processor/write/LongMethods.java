package dev.loopsmith.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import dev.loopsmith.processor.model.CallModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Moves a long run of statements into methods of their own, since none may exceed 64 KB. */
final class LongMethods {
  /** Also keeps each under the 8,000 bytes beyond which HotSpot only interprets a method. */
  private static final int MOST_STATEMENTS = 100;

  private final List<MethodSpec> pieces = new ArrayList<>();

  /** Returns the methods that the code so far calls. */
  List<MethodSpec> pieces() {
    return pieces;
  }

  /** Returns statements that throw nothing checked, or calls of methods that hold them. */
  CodeBlock of(String name, List<CodeBlock> statements, ParameterSpec... inScope) {
    return of(name, statements, some -> CodeBlock.join(some, ""), some -> List.of(), inScope);
  }

  /**
   * Returns the code of these items, or calls of methods that hold it.
   *
   * @param unguarded gives the calls whose exceptions leave the code of some items
   */
  <T> CodeBlock of(
      String name,
      List<T> items,
      Function<List<T>, CodeBlock> writer,
      Function<List<T>, List<CallModel>> unguarded,
      ParameterSpec... inScope) {
    if (items.size() <= MOST_STATEMENTS) {
      return writer.apply(items);
    }
    CodeBlock.Builder code = CodeBlock.builder();
    for (List<T> some : groupsOf(items)) {
      MethodSpec.Builder piece = CallWriter.method(nextName(name), unguarded.apply(some));
      code.addStatement(callOf(piece.addCode(writer.apply(some)), inScope));
    }
    return code.build();
  }

  /** Like {@link #of}, for code that returns whether something holds of any of the items. */
  <T> CodeBlock any(
      String name, List<T> items, Function<List<T>, CodeBlock> writer, ParameterSpec... inScope) {
    if (items.size() <= MOST_STATEMENTS) {
      return writer.apply(items);
    }
    List<CodeBlock> calls = new ArrayList<>();
    for (List<T> some : groupsOf(items)) {
      MethodSpec.Builder piece = MethodSpec.methodBuilder(nextName(name)).returns(boolean.class);
      calls.add(callOf(piece.addCode(writer.apply(some)), inScope));
    }
    return CodeBlock.builder().addStatement("return $L", CodeBlock.join(calls, "\n|| ")).build();
  }

  private String nextName(String name) {
    return name + (pieces.size() + 1);
  }

  private CodeBlock callOf(MethodSpec.Builder piece, ParameterSpec... inScope) {
    MethodSpec method =
        piece.addModifiers(Modifier.PRIVATE).addParameters(List.of(inScope)).build();
    pieces.add(method);
    return CodeBlock.of(
        "$N($L)",
        method,
        Arrays.stream(inScope)
            .map(one -> CodeBlock.of("$N", one))
            .collect(CodeBlock.joining(", ")));
  }

  private static <T> List<List<T>> groupsOf(List<T> items) {
    List<List<T>> groups = new ArrayList<>();
    for (int from = 0; from < items.size(); from += MOST_STATEMENTS) {
      groups.add(items.subList(from, Math.min(items.size(), from + MOST_STATEMENTS)));
    }
    return groups;
  }
}
