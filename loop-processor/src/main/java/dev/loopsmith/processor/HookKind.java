package dev.loopsmith.processor;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;

/** The six hook annotations. */
enum HookKind {
  ON_START(OnStart.class, "only a dev.loopsmith.Loop"),
  BEFORE_FRAME(BeforeFrame.class, "only a dev.loopsmith.Loop"),
  UPDATE(
      Update.class,
      "a dev.loopsmith.Loop, and the delta as a double, a float or, with a unit, a long"),
  RENDER(Render.class, "a dev.loopsmith.Loop, and alpha as a double or a float"),
  ON_METRICS(OnMetrics.class, "a dev.loopsmith.Loop and a dev.loopsmith.LoopMetrics"),
  ON_STOP(OnStop.class, "only a dev.loopsmith.Loop");

  final Class<? extends java.lang.annotation.Annotation> annotation;
  final String allowedParameters;

  HookKind(Class<? extends java.lang.annotation.Annotation> annotation, String allowedParameters) {
    this.annotation = annotation;
    this.allowedParameters = allowedParameters;
  }
}
