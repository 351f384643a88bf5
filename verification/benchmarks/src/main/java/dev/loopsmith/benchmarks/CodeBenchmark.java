package dev.loopsmith.benchmarks;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.utils.ObjectMap;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Update;
import java.util.Locale;
import picocli.CommandLine.Command;

/** Times a JVM's first snapshot, which reads the game's code, and then those of other rooms. */
@Command(name = "code", description = "The cost of reading a libGDX game's code.")
final class CodeBenchmark implements Runnable {
  private static final int ROOMS = 10_000;

  @LoopConfig(name = "ShooterLoop")
  static final class Shooter {
    final Group field = new Group();
    final ObjectMap<Actor, Polygon> shapes = new ObjectMap<>();
    final Polygon ship = new Polygon(new float[] {0, 0, 9, 0, 0, 9});
    int hits;

    @Update
    void update(Loop loop, double seconds) {
      Actor shot = new Actor();
      shot.addAction(
          Actions.sequence(
              Actions.moveBy(loop.random().nextInt(9), 99, 1, Interpolation.bounce),
              Actions.run(() -> shapes.remove(shot)),
              Actions.removeActor()));
      field.addActor(shot);
      shapes.put(shot, new Polygon(ship.getVertices()));
      field.act((float) seconds);
      for (Polygon shape : shapes.values()) {
        hits += Intersector.overlapConvexPolygons(ship, shape) ? 1 : 0;
      }
    }
  }

  @Override
  public void run() {
    double first = millisOfFirstSnapshot();
    double others = 0;
    for (int room = 0; room < ROOMS; room++) {
      others += millisOfFirstSnapshot();
    }
    System.out.printf(
        Locale.ROOT,
        "The first room's first snapshot: %.0f ms. That of each other room: %.2f ms.%n",
        first,
        others / ROOMS);
  }

  private static double millisOfFirstSnapshot() {
    try (Loop loop = ShooterLoop.create(new Shooter())) {
      long start = System.nanoTime();
      loop.history().snapshot();
      return (System.nanoTime() - start) / 1e6;
    }
  }
}
