package dev.loopsmith.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Timing;
import dev.loopsmith.internal.Version;
import dev.loopsmith.processor.model.CallModel;
import dev.loopsmith.processor.model.ConfigModel;
import dev.loopsmith.processor.model.Decimals;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.HookModel;
import dev.loopsmith.processor.model.LoopModel;
import dev.loopsmith.processor.model.RuntimeTypes;
import dev.loopsmith.processor.model.UpdateGroup;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** Writes a loop class: its Javadoc, fields and factories, around the methods that call hooks. */
public final class LoopWriter {
  private static final Pattern JAVA_LANG = Pattern.compile("(?m)^import java\\.lang\\.(\\w+);\n");

  private final LoopModel model;
  private final ConfigModel config;
  private final VariableNames variables;

  private LoopWriter(LoopModel model) {
    this.model = model;
    this.config = model.config();
    this.variables = new VariableNames(model);
  }

  /** Imports from {@code java.lang} only the names that the loop's own package has too. */
  public static String sourceOf(LoopModel model, Predicate<String> isInPackage) {
    String source =
        JavaFile.builder(model.loopClass().packageName(), new LoopWriter(model).loopClass())
            .build()
            .toString();
    return Literals.toAscii(
        JAVA_LANG.matcher(source).replaceAll(line -> isInPackage.test(line.group(1)) ? "$0" : ""));
  }

  private TypeSpec loopClass() {
    TypeSpec.Builder loop =
        TypeSpec.classBuilder(model.loopClass())
            .addJavadoc(javadoc())
            .addAnnotation(RuntimeTypes.GENERATED)
            .addModifiers(Modifier.FINAL)
            .alwaysQualify(model.neverImported().toArray(new String[0]))
            .superclass(RuntimeTypes.ABSTRACT_LOOP);
    if (model.isPublic()) {
      loop.addModifiers(Modifier.PUBLIC);
    }
    if (!model.suppressedWarnings().isEmpty()) {
      AnnotationSpec.Builder suppress = AnnotationSpec.builder(SuppressWarnings.class);
      model.suppressedWarnings().forEach(key -> suppress.addMember("value", "$S", key));
      loop.addAnnotation(suppress.build());
    }
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(Modifier.PRIVATE)
            .addParameter(RuntimeTypes.LOOP_SETUP, "setup")
            .addParameter(model.gameType(), "game")
            .addStatement("super(setup)");
    if (model.needsGame()) {
      loop.addField(model.gameType(), variables.game(), Modifier.PRIVATE, Modifier.FINAL);
      constructor.addStatement("this.$N = game", variables.game());
    }
    loop.addField(field(RuntimeTypes.TIMESTEP, variables.timestep(), CodeBlock.of("")));
    HookKeys keys = new HookKeys(model);
    if (config.metrics()) {
      loop.addField(field(RuntimeTypes.METER, variables.meter(), keys.arguments()));
    }
    LongMethods longMethods = new LongMethods();
    StartStopWriter life = new StartStopWriter(model, variables, keys, longMethods);
    loop.addFields(life.fields())
        .addMethod(constructor.addCode(life.inConstructor()).build())
        .addMethod(create())
        .addMethod(builder())
        .addMethods(life.start())
        .addMethods(new FrameWriter(model, variables, keys, longMethods).methods())
        .addMethods(life.stop());
    new SchemaWriter(model, variables, longMethods).addTo(loop);
    return loop.addMethods(longMethods.pieces()).build();
  }

  private static FieldSpec field(ClassName type, String name, CodeBlock arguments) {
    return FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.FINAL)
        .initializer("new$L($L)", type.simpleName(), arguments)
        .build();
  }

  private MethodSpec create() {
    return MethodSpec.methodBuilder("create")
        .addJavadoc(
            "Makes a loop as the annotations describe it.\n\n@param game the object whose hooks to call\n@return a loop that has not started\n")
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(model.loopClass())
        .addParameter(model.gameType(), "game")
        .addStatement("return builder(game).build()")
        .build();
  }

  private MethodSpec builder() {
    CodeBlock.Builder spec =
        CodeBlock.builder()
            .add(
                "$Lnew $T($S, $T.$L, /* processorVersion= */ $S)",
                model.hasOwnRates()
                    ? CodeBlock.of("$T spec = ", RuntimeTypes.LOOP_SPEC)
                    : "return ",
                RuntimeTypes.LOOP_SPEC,
                model.loopClass().simpleName(),
                Timing.class,
                config.timing(),
                Version.NUMBER);
    config.specValues().forEach((name, value) -> spec.add("\n.$L($L)", name, Literals.of(value)));
    CodeBlock last = CodeBlock.of(".builder(game, $T::new)", model.loopClass());
    CodeBlock.Builder body = CodeBlock.builder();
    if (model.hasOwnRates()) {
      // A statement each, because a long chain of calls overflows the compiler's stack.
      body.addStatement(spec.build());
      model.updateGroups().forEach(group -> body.addStatement(declaration(group)));
      body.addStatement("return spec$L", last);
    } else {
      body.addStatement(spec.add("\n$L", last).build());
    }
    return MethodSpec.methodBuilder("builder")
        .addJavadoc(
            "Starts from the annotations' values, so that they can be overridden.\n\n@param game the object whose hooks to call\n@return a new builder\n")
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(ParameterizedTypeName.get(RuntimeTypes.LOOP_BUILDER, model.loopClass()))
        .addParameter(model.gameType(), "game")
        .addCode(body.build())
        .build();
  }

  private static CodeBlock declaration(UpdateGroup group) {
    return group.isMain()
        ? CodeBlock.of("spec.mainLane(/* order= */ $L)", group.order())
        : CodeBlock.of(
            "spec.lane(/* perSecond= */ $L, /* order= */ $L)",
            Literals.of(group.perSecond()),
            group.order());
  }

  /** Holds no text of the user's but identifiers, which cannot end a comment. */
  private CodeBlock javadoc() {
    String rate = Decimals.shortest(config.updatesPerSecond());
    String updates =
        switch (config.timing()) {
          case FIXED -> rate + " fixed steps a second";
          case VARIABLE -> "one update a frame, with the measured time";
          case SEMI_FIXED -> "the measured time, in slices of at most 1/" + rate + " s";
          case FRAME_SKIP -> rate + " fixed steps a second, skipping frames to keep up";
        };
    double frameRate =
        config.framesPerSecond() == LoopConfig.MATCH_UPDATES
            ? config.updatesPerSecond()
            : config.framesPerSecond();
    CodeBlock.Builder javadoc =
        CodeBlock.builder()
            .add(
                "The loop of {@code $L}, generated by Loopsmith: edit that class, not this one.\n\n",
                String.join(".", model.gameClass().simpleNames()))
            .add("<ul>\n  <li>$L timing: $L.\n", config.timing(), updates);
    for (CallModel call : model.calls(HookKind.UPDATE)) {
      HookModel hook = call.hook();
      if (hook.signature().hasOwnRate()) {
        javadoc.add(
            "  <li>{@code $L}: $L fixed steps a second.\n",
            hook.methodName(),
            Decimals.shortest(hook.signature().perSecond()));
      }
    }
    return javadoc
        .add(
            "  <li>Frames: $L.\n</ul>\n",
            frameRate == LoopConfig.UNCAPPED
                ? "uncapped"
                : "at most " + Decimals.shortest(frameRate) + " a second")
        .build();
  }
}
