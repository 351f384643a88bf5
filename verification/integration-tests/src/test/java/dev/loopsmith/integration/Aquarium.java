package dev.loopsmith.integration;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;

/** A game to inspect, whose hooks take known times on its own clock. */
@LoopConfig(updatesPerSecond = 50, framesPerSecond = 50)
final class Aquarium {
  static final String MARKUP = "<img src=x onerror=document.title='broken'>";

  static final class Fish {
    int depth;

    @Override
    public int hashCode() {
      throw new AssertionError("The inspector called hashCode");
    }

    @Override
    public boolean equals(Object other) {
      throw new AssertionError("The inspector called equals");
    }

    @Override
    public String toString() {
      throw new AssertionError("The inspector called toString");
    }
  }

  final class Pump {
    @Update
    void pump() {
      clock.advance(Duration.ofMillis(isClogged ? 45 : 2).toNanos());
    }
  }

  @Unsaved final ManualClock clock = new ManualClock();
  @LoopPart final Pump pump = new Pump();
  final List<Fish> fish = new ArrayList<>();
  final Map<String, String> signs = new LinkedHashMap<>(Map.of(MARKUP, MARKUP));
  int age;
  int capacity = 7;
  Object extra;

  @Unsaved volatile boolean isClogged;
  @Unsaved volatile boolean cheats;
  @Unsaved volatile Semaphore gate;

  Aquarium() {
    for (int each = 0; each < 250; each++) {
      fish.add(new Fish());
    }
  }

  @Update
  void swim() {
    if (gate != null) {
      gate.acquireUninterruptibly();
    }
    age += 3;
    fish.get(1).depth++;
    clock.advance(Duration.ofMillis(1).toNanos());
  }

  @Render
  void draw() {
    if (cheats) {
      capacity++;
    }
    clock.advance(Duration.ofMillis(4).toNanos());
  }
}
