/**
 * The annotation processor. It has a descriptor because {@code --processor-module-path} loads
 * loop-api only for a module that requires it.
 */
@SuppressWarnings("requires-automatic") // JavaPoet and AutoService have fixed module names.
module dev.loopsmith.processor {
  requires com.palantir.javapoet;
  requires dev.loopsmith;
  requires transitive java.compiler;
  requires static com.google.auto.service;
  requires static org.jspecify;

  exports dev.loopsmith.processor;

  provides javax.annotation.processing.Processor with
      dev.loopsmith.processor.LoopProcessor;
}
