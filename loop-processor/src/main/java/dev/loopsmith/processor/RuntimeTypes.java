package dev.loopsmith.processor;

import com.palantir.javapoet.ClassName;

/** The runtime's types, by name, since the processor does not depend on the runtime. */
final class RuntimeTypes {
  private static final String PACKAGE = "dev.loopsmith.runtime.generated";

  static final ClassName ABSTRACT_LOOP = ClassName.get(PACKAGE, "AbstractLoop");
  static final ClassName GENERATED = ClassName.get(PACKAGE, "Generated");
  static final ClassName LOOP_OWNER = ClassName.get(PACKAGE, "LoopOwner");
  static final ClassName LOOP_PARTS = ClassName.get(PACKAGE, "LoopParts");
  static final ClassName LOOP_SPEC = ClassName.get(PACKAGE, "LoopSpec");
  static final ClassName METER = ClassName.get(PACKAGE, "Meter");
  static final ClassName SCHEMA = ClassName.get(PACKAGE, "Schema");
  static final ClassName TIMESTEP = ClassName.get(PACKAGE, "Timestep");
  static final ClassName LOOP_BUILDER = ClassName.get("dev.loopsmith.runtime", "LoopBuilder");
  static final ClassName TOOLKIT = ClassName.get("java.awt", "Toolkit");

  private RuntimeTypes() {}
}
