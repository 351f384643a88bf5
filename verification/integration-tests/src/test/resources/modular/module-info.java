module game {
  requires dev.loopsmith.runtime;
  requires java.desktop;

  opens game to dev.loopsmith.runtime;
}
