package dev.loopsmith.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.loopsmith.processor.RecordedType.Component;
import java.util.List;
import java.util.function.Function;

/** Writes the method that tells the runtime how to encode a game's inputs and hash its members. */
final class SchemaWriter {
  private final Recordables recordables;
  private final Variables variables;

  SchemaWriter(LoopModel model, Variables variables) {
    recordables = model.recordables();
    this.variables = variables;
  }

  List<MethodSpec> methods() {
    if (recordables.isEmpty()) {
      return List.of();
    }
    MethodSpec.Builder method =
        CallWriter.override("describeTo", List.of()).addParameter(RuntimeTypes.SCHEMA, "schema");
    if (recordables.types().stream().anyMatch(SchemaWriter::castsToGenericType)) {
      method.addAnnotation(
          AnnotationSpec.builder(SuppressWarnings.class)
              .addMember("value", "$S", "unchecked")
              .build());
    }
    recordables.types().forEach(type -> method.addStatement("schema.$L", describe(type)));
    recordables
        .inputTypes()
        .forEach(type -> method.addStatement("schema.input($L)", Literals.of(type)));
    recordables
        .unrecordable()
        .forEach(reason -> method.addStatement("schema.unrecordable($L)", Literals.of(reason)));
    for (Recordables.Member member : recordables.checksums()) {
      method.addStatement(
          "schema.checksum($L, $L, () -> $L)",
          Literals.of(member.label()),
          Literals.of(member.typeName()),
          read(member));
    }
    return List.of(method.build());
  }

  private static boolean castsToGenericType(RecordedType type) {
    return type.kind() == RecordedType.Kind.RECORD
        && type.parts().stream().anyMatch(part -> part.type() instanceof ParameterizedTypeName);
  }

  private static CodeBlock describe(RecordedType type) {
    CodeBlock name = Literals.of(type.name());
    List<Component> parts = type.parts();
    return switch (type.kind()) {
      case ENUM ->
          CodeBlock.of("enumType($L, $T.class, $T.values())", name, type.raw(), type.raw());
      case LIST -> CodeBlock.of("listType($L, $L)", name, Literals.of(parts.get(0).typeName()));
      case SEALED ->
          CodeBlock.of(
              "sealedType($L, $T.class,\n$L)",
              name,
              type.raw(),
              join(parts, part -> Literals.of(part.typeName())));
      case ARRAY ->
          CodeBlock.of(
              "arrayType($L, $T.class, $T::new,\narray -> array.length,\n(array, index) -> array[index],\n(array, index, element) -> array[index] = ($T) element)",
              Literals.of(parts.get(0).typeName()),
              type.raw(),
              type.raw(),
              parts.get(0).type());
      case RECORD ->
          CodeBlock.of(
              "recordType($L, $T.class,\nvalue -> new $T[] {$L},\nvalues -> new $T$L($L)$L$L)",
              name,
              type.raw(),
              Object.class,
              join(parts, part -> CodeBlock.of("value.$N()", part.label())),
              type.raw(),
              type.name().contains("<") ? "<>" : "",
              join(
                  parts, part -> CodeBlock.of("($T) values[$L]", part.type(), parts.indexOf(part))),
              parts.isEmpty() ? "" : ",\n",
              join(
                  parts,
                  part ->
                      CodeBlock.of(
                          "$L, $L", Literals.of(part.typeName()), Literals.of(part.label()))));
    };
  }

  private static CodeBlock join(List<Component> parts, Function<Component, CodeBlock> writer) {
    return parts.stream().map(writer).collect(CodeBlock.joining(", "));
  }

  private CodeBlock read(Recordables.Member member) {
    String owner = variables.of(member.path());
    CodeBlock value =
        CodeBlock.of(
            "$L.$N$L",
            member.staticOwner() == null
                ? "this." + owner
                : CodeBlock.of("$T", member.staticOwner()),
            member.name(),
            member.isMethod() ? "()" : "");
    return member.path().isEmpty()
        ? value
        : CodeBlock.of("this.$N == null ? null : $L", owner, value);
  }
}
