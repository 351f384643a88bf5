package dev.loopsmith.runtime.libraries;

import static dev.loopsmith.runtime.libraries.Sandbox.SECONDS;
import static dev.loopsmith.runtime.libraries.Sandbox.assertGoesBack;

import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PhysicsAndMathsTest {
  static final class OnDyn4j implements Sandbox.World {
    final org.dyn4j.world.World<Body> world = new org.dyn4j.world.World<>();

    OnDyn4j() {
      add(20, 0, -0.5, MassType.INFINITE);
    }

    private void add(double width, double x, double y, MassType mass) {
      Body body = new Body();
      body.addFixture(Geometry.createRectangle(width, 1));
      body.setMass(mass);
      body.translate(x, y);
      world.addBody(body);
    }

    @Override
    public void obey(int order) {
      if (order % 4 == 3) {
        world.removeBody(1);
      } else {
        add(1, order % 5 * 0.7, 0.6 + order % 3, MassType.NORMAL);
      }
    }

    @Override
    public void step() {
      world.step(2);
    }

    @Override
    public String describe() {
      return world.getBodies().stream().map(Body::getTransform).toList().toString();
    }
  }

  static final class OnJBox2d implements Sandbox.World {
    final World world = new World(new Vec2(0, -10));
    final List<org.jbox2d.dynamics.Body> bodies = new ArrayList<>();

    OnJBox2d() {
      add(10, 0, -0.5f, BodyType.STATIC);
    }

    private void add(float halfWidth, float x, float y, BodyType type) {
      BodyDef definition = new BodyDef();
      definition.type = type;
      definition.position.set(x, y);
      PolygonShape box = new PolygonShape();
      box.setAsBox(halfWidth, 0.5f);
      bodies.add(world.createBody(definition));
      bodies.get(bodies.size() - 1).createFixture(box, 1);
    }

    @Override
    public void obey(int order) {
      if (order % 4 == 3) {
        world.destroyBody(bodies.remove(1));
      } else {
        add(0.5f, order % 5 * 0.7f, 0.6f + order % 3, BodyType.DYNAMIC);
      }
    }

    @Override
    public void step() {
      world.step(2 * SECONDS, 6, 2);
    }

    @Override
    public String describe() {
      return bodies.stream().map(body -> body.getPosition() + " " + body.getAngle()).toList() + "";
    }
  }

  static final class OnJoml implements Sandbox.World {
    final Matrix4f model = new Matrix4f();
    final Quaternionf spin = new Quaternionf().rotateY(0.1f);
    final List<Vector3f> points = new ArrayList<>();
    final org.joml.Random dice = new org.joml.Random(3);

    @Override
    public void obey(int order) {
      points.add(new Vector3f(order, dice.nextFloat(), 0));
      spin.rotateX(0.01f * order);
    }

    @Override
    public void step() {
      model.rotate(spin).translate(0.1f, 0, 0);
      points.forEach(model::transformPosition);
    }

    @Override
    public String describe() {
      return model.hashCode() + " " + points.hashCode();
    }
  }

  /** Its package is named like the platform's. */
  @SuppressWarnings("serial")
  static final class OnVecmath extends javax.vecmath.Vector3f implements Sandbox.World {
    final javax.vecmath.Vector3f speed = new javax.vecmath.Vector3f(1, 0, 0);

    @Override
    public void obey(int order) {
      speed.y = order;
    }

    @Override
    public void step() {
      add(speed);
    }

    @Override
    public String describe() {
      return toString();
    }
  }

  static final class OnFastutil implements Sandbox.World {
    final List<int[]> units = new ArrayList<>();
    final Object2IntMap<int[]> speeds;

    OnFastutil(Object2IntMap<int[]> speeds) {
      this.speeds = speeds;
    }

    @Override
    public void draw() {
      speeds.keySet().forEach(unit -> {});
    }

    @Override
    public void obey(int order) {
      units.add(new int[1]);
      speeds.put(units.get(units.size() - 1), order + 1);
    }

    @Override
    public void step() {
      units.forEach(unit -> unit[0] += speeds.getInt(unit));
    }

    @Override
    public String describe() {
      return units.stream().map(unit -> unit[0]).toList().toString();
    }
  }

  @Test
  void dyn4jGoesBackAndHashesAlike() {
    assertGoesBack(OnDyn4j::new);
  }

  @Test
  @Tag("full")
  void jbox2dGoesBackAndHashesAlikeWithItsProfilingTimers() {
    assertGoesBack(OnJBox2d::new);
  }

  @Test
  void jomlGoesBackAndHashesAlike() {
    assertGoesBack(OnJoml::new);
  }

  @Test
  void aSubclassOfVecmathsVectorGoesBack() {
    assertGoesBack(OnVecmath::new);
  }

  @Test
  void fastutilWithKeysThatHashByIdentityGoesBackAndHashesAlike() {
    assertGoesBack(() -> new OnFastutil(new Object2IntOpenHashMap<>(2)));
  }

  @Test
  void itsLinkedTableNeedsOneLine() {
    assertGoesBack(
        () -> new OnFastutil(new Object2IntLinkedOpenHashMap<>(2)),
        builder -> builder.unhashed(Object2IntLinkedOpenHashMap.class));
  }
}
