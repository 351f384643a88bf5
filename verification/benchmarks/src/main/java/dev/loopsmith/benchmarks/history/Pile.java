package dev.loopsmith.benchmarks.history;

import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;

/** Forty crates that are tossed about in a pit of three walls, in JBox2D. */
final class Pile {
  private final org.jbox2d.dynamics.World world = new org.jbox2d.dynamics.World(new Vec2(0, -10));
  private final Body[] crates = new Body[40];
  int ticks;

  Pile() {
    add(BodyType.STATIC, 0, -1, 11, 1);
    add(BodyType.STATIC, -11, 50, 1, 50);
    add(BodyType.STATIC, 11, 50, 1, 50);
    for (int crate = 0; crate < crates.length; crate++) {
      int row = crate / 10;
      crates[crate] = add(BodyType.DYNAMIC, 1.8f * (crate % 10) - 8, 1 + 1.5f * row, 0.5f, 0.5f);
    }
  }

  private Body add(BodyType type, float x, float y, float halfWidth, float halfHeight) {
    BodyDef definition = new BodyDef();
    definition.type = type;
    definition.position.set(x, y);
    PolygonShape shape = new PolygonShape();
    shape.setAsBox(halfWidth, halfHeight);
    Body body = world.createBody(definition);
    body.createFixture(shape, 1);
    return body;
  }

  void tick() {
    if (ticks % 5 == 0) {
      crates[ticks / 5 % crates.length].setLinearVelocity(new Vec2(ticks % 7 - 3, 8));
    }
    ticks++;
    world.step(1 / 60f, 8, 3);
  }

  long digest() {
    long digest = ticks;
    for (Body crate : crates) {
      digest = 31 * digest + Float.floatToIntBits(crate.getPosition().x + crate.getPosition().y);
    }
    return digest;
  }
}
