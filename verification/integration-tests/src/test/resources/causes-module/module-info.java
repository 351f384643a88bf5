@SuppressWarnings("requires-automatic")
module game {
  requires dev.loopsmith.runtime;
  requires tools;

  opens game to dev.loopsmith.runtime;
  opens rules to dev.loopsmith.runtime;
}
