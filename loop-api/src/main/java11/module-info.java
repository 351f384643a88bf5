/** The annotations and the types that a game or a plugin names. */
@SuppressWarnings("module") // The modules that share the internal package are built after this one.
module dev.loopsmith {
  requires static org.jspecify;

  exports dev.loopsmith;
  exports dev.loopsmith.spi;
  exports dev.loopsmith.state;
  exports dev.loopsmith.internal to
      dev.loopsmith.processor,
      dev.loopsmith.runtime;
}
