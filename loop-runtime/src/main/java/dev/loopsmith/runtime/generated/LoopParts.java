package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.driver.Collaborators;
import dev.loopsmith.runtime.driver.Settings;

/** What the builder hands to a generated constructor, to pass on to {@link AbstractLoop}. */
public final class LoopParts {
  final Settings settings;
  final Collaborators collaborators;

  LoopParts(Settings settings, Collaborators collaborators) {
    this.settings = settings;
    this.collaborators = collaborators;
  }
}
