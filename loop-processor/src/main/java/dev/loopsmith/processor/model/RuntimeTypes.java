package dev.loopsmith.processor.model;

import com.palantir.javapoet.ClassName;

/** The runtime's types, by name, since the processor does not depend on the runtime. */
public final class RuntimeTypes {
  private static final String PACKAGE = "dev.loopsmith.runtime.generated";

  public static final ClassName ABSTRACT_LOOP = ClassName.get(PACKAGE, "AbstractLoop");
  public static final ClassName GENERATED = ClassName.get(PACKAGE, "Generated");
  public static final ClassName PART_SLOT = ClassName.get(PACKAGE, "PartSlot");
  public static final ClassName LOOP_SETUP = ClassName.get(PACKAGE, "LoopSetup");
  public static final ClassName LOOP_SPEC = ClassName.get(PACKAGE, "LoopSpec");
  public static final ClassName METER = ClassName.get(PACKAGE, "Meter");
  public static final ClassName SCHEMA = ClassName.get(PACKAGE, "Schema");
  public static final ClassName TIMESTEP = ClassName.get(PACKAGE, "Timestep");
  public static final ClassName LOOP_BUILDER =
      ClassName.get("dev.loopsmith.runtime", "LoopBuilder");
  public static final ClassName TOOLKIT = ClassName.get("java.awt", "Toolkit");

  private RuntimeTypes() {}
}
