/** What generated loops run on. */
@SuppressWarnings("requires-automatic") // Micrometer is optional, so jlink never sees it.
module dev.loopsmith.runtime {
  requires transitive dev.loopsmith;
  requires jdk.unsupported;
  requires static java.desktop;
  requires static java.logging;
  requires static jdk.jfr;
  requires static micrometer.core;
  requires static org.jspecify;

  exports dev.loopsmith.runtime;
  exports dev.loopsmith.runtime.awt;
  exports dev.loopsmith.runtime.generated;
  exports dev.loopsmith.runtime.input;
  exports dev.loopsmith.runtime.micrometer;

  uses dev.loopsmith.spi.LoopPlugin;
  uses dev.loopsmith.spi.WaitStrategyProvider;
}
