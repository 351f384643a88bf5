package dev.loopsmith.processor.model;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Checksum;
import dev.loopsmith.LoopPart;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnRestore;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import java.util.ArrayList;
import java.util.List;

/** The hook annotations, in the order in which they first run. */
public enum HookKind {
  ON_START(OnStart.class, ""),
  BEFORE_FRAME(BeforeFrame.class, ""),
  ON_INPUT(OnInput.class, ", and one input"),
  UPDATE(Update.class, ", and the delta as a double, a float or, with a unit, a long"),
  ON_RESTORE(OnRestore.class, ""),
  RENDER(Render.class, ", and alpha as a double or a float"),
  ON_METRICS(OnMetrics.class, ", and a dev.loopsmith.LoopMetrics"),
  ON_STOP(OnStop.class, "");

  public final Class<? extends java.lang.annotation.Annotation> annotation;
  public final String allowedParameters;

  /** Returns the names of the annotations that go on a class's members: these, and two more. */
  public static List<String> memberAnnotations() {
    List<String> names =
        new ArrayList<>(List.of(LoopPart.class.getName(), Checksum.class.getName()));
    for (HookKind kind : values()) {
      names.add(kind.annotation.getName());
    }
    return names;
  }

  HookKind(Class<? extends java.lang.annotation.Annotation> annotation, String ownParameters) {
    this.annotation = annotation;
    this.allowedParameters =
        "a dev.loopsmith.Loop, a LoopTime, in a part a LoopPartTime" + ownParameters;
  }
}
