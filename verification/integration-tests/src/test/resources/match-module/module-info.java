@SuppressWarnings("requires-automatic")
module game {
  requires dev.loopsmith.match;
  requires dev.loopsmith.runtime;

  opens game to dev.loopsmith.runtime;
}
