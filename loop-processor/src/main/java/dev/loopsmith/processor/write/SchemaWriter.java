package dev.loopsmith.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.loopsmith.processor.model.Limits;
import dev.loopsmith.processor.model.LoopModel;
import dev.loopsmith.processor.model.RecordedType;
import dev.loopsmith.processor.model.RecordedType.Component;
import dev.loopsmith.processor.model.RuntimeTypes;
import dev.loopsmith.processor.model.SchemaModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;

/** Writes the method that tells the runtime how to encode a game's inputs and hash its members. */
final class SchemaWriter {

  private final LoopModel model;
  private final SchemaModel recordables;
  private final VariableNames variables;
  private final LongMethods longMethods;
  private final ParameterSpec schema;

  SchemaWriter(LoopModel model, VariableNames variables, LongMethods longMethods) {
    this.model = model;
    recordables = model.recordables();
    this.variables = variables;
    this.longMethods = longMethods;
    schema = ParameterSpec.builder(RuntimeTypes.SCHEMA, variables.schema()).build();
  }

  void addTo(TypeSpec.Builder loop) {
    if (recordables.isEmpty()) {
      return;
    }
    MethodSpec.Builder method = CallWriter.override("describeTo", List.of()).addParameter(schema);
    List<List<RecordedType>> groups = groups();
    if (groups.size() == 1) {
      describeAll(groups.get(0), method);
    } else {
      for (int i = 0; i < groups.size(); i++) {
        TypeSpec holder = holderOf(groups.get(i), i + 1);
        loop.addType(holder);
        method.addStatement("$N.describeTo($N)", holder, schema);
      }
    }
    method.addCode(longMethods.of("describeTo", uses(), schema));
    loop.addMethod(method.build());
  }

  private List<List<RecordedType>> groups() {
    List<List<RecordedType>> groups = new ArrayList<>(List.of(new ArrayList<>()));
    int entries = 0;
    for (RecordedType type : recordables.types()) {
      if (entries >= Limits.SCHEMA_ENTRIES) {
        groups.add(new ArrayList<>());
        entries = 0;
      }
      groups.get(groups.size() - 1).add(type);
      entries += 1 + type.parts().size();
    }
    return groups;
  }

  /** A class and not just a method, since the constants of a class are limited too. */
  private TypeSpec holderOf(List<RecordedType> types, int number) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("describeTo").addModifiers(Modifier.STATIC).addParameter(schema);
    describeAll(types, method);
    return TypeSpec.classBuilder(model.loopClass().simpleName() + "Types" + number)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .addMethod(method.build())
        .build();
  }

  private void describeAll(List<RecordedType> types, MethodSpec.Builder method) {
    Set<String> warnings = new TreeSet<>();
    for (RecordedType type : types) {
      method.addStatement("$N.$L", schema, describe(type));
      if (type.hasRawMaker()) {
        warnings.addAll(List.of("rawtypes", "unchecked"));
      } else if (type.parts().stream().anyMatch(SchemaWriter::isUnchecked)) {
        warnings.add("unchecked");
      }
    }
    if (!warnings.isEmpty()) {
      AnnotationSpec.Builder suppress = AnnotationSpec.builder(SuppressWarnings.class);
      warnings.forEach(key -> suppress.addMember("value", "$S", key));
      method.addAnnotation(suppress.build());
    }
  }

  private static boolean isUnchecked(Component part) {
    return part.parameter() instanceof ParameterizedTypeName;
  }

  private CodeBlock describe(RecordedType type) {
    CodeBlock name = Literals.of(type.name());
    List<CodeBlock> inside =
        type.parts().stream().map(part -> Literals.of(part.typeName())).toList();
    return switch (type.kind()) {
      case ENUM ->
          CodeBlock.of("enumType($L,$W$T.class,$W$T.values())", name, type.raw(), type.raw());
      case LIST -> CodeBlock.of("listType($L,$W$L)", name, inside.get(0));
      case ARRAY ->
          CodeBlock.of("arrayOf($L,$W$T.class,$W$T::new)", inside.get(0), type.raw(), type.raw());
      case SEALED ->
          CodeBlock.of(
              "sealedType($L,$W$T.class,\n$L)", name, type.raw(), CodeBlock.join(inside, ",$W"));
      case RECORD -> describeRecord(type, "madeBy");
      case CLASS -> describeRecord(type, "madeAndCheckedBy");
      case OBJECT ->
          CodeBlock.of(
              "recordOf($L,$W$T.class)\n.madeBy(values -> $T.INSTANCE)",
              name,
              type.raw(),
              type.raw());
    };
  }

  private CodeBlock describeRecord(RecordedType type, String ending) {
    CodeBlock.Builder code =
        CodeBlock.builder().add("recordOf($L,$W$T.class)", Literals.of(type.name()), type.raw());
    List<CodeBlock> arguments = new ArrayList<>();
    for (Component part : type.parts()) {
      CodeBlock label = Literals.of(part.label());
      // Not a method reference, which a static method of the accessor's name makes ambiguous.
      CodeBlock getter = CodeBlock.of("it -> it.$L", part.reading());
      if (part.parameter() != null && part.parameter().isPrimitive()) {
        code.add("\n.with$L($L,$W$L)", VariableNames.raised(part.typeName()), label, getter);
      } else {
        code.add("\n.with($L,$W$L,$W$L)", label, Literals.of(part.typeName()), getter);
      }
      arguments.add(
          ClassName.OBJECT.equals(part.parameter())
              ? CodeBlock.of("values[$L]", arguments.size())
              : CodeBlock.of("($T) values[$L]", part.parameter(), arguments.size()));
    }
    return code.add(
            "\n.$L(values -> new $T($Z$L))", ending, type.raw(), CodeBlock.join(arguments, ",$W"))
        .build();
  }

  private List<CodeBlock> uses() {
    List<CodeBlock> uses = new ArrayList<>();
    for (String type : recordables.inputTypes()) {
      uses.add(CodeBlock.of("$N.input($L);\n", schema, Literals.of(type)));
    }
    for (String reason : recordables.unrecordable()) {
      uses.add(CodeBlock.of("$N.unrecordable($Z$L);\n", schema, Literals.of(reason)));
    }
    for (SchemaModel.Member member : recordables.checksums()) {
      uses.add(
          CodeBlock.of(
              "$N.checksum($L,$W$L,$W() -> $L);\n",
              schema,
              Literals.of(member.label()),
              Literals.of(member.typeName()),
              read(member)));
    }
    return uses;
  }

  private CodeBlock read(SchemaModel.Member member) {
    String owner = variables.of(member.path());
    CodeBlock value =
        CodeBlock.of(
            "$L.$N$L",
            member.staticOwner() == null
                ? CodeBlock.of(member.path().isEmpty() ? "$N" : "$N.get()", owner)
                : CodeBlock.of("$T", member.staticOwner()),
            member.name(),
            member.isMethod() ? "()" : "");
    return member.path().isEmpty()
        ? value
        : CodeBlock.of("$N.isRunning() ? $L : null", owner, value);
  }
}
