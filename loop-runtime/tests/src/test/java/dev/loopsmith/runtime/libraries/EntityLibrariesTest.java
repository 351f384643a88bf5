package dev.loopsmith.runtime.libraries;

import static dev.loopsmith.runtime.libraries.Sandbox.SECONDS;
import static dev.loopsmith.runtime.libraries.Sandbox.assertGoesBack;
import static dev.loopsmith.runtime.libraries.Sandbox.checksumOf;
import static dev.loopsmith.runtime.libraries.Sandbox.holding;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.managers.TagManager;
import com.artemis.utils.IntBag;
import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.systems.IteratingSystem;
import com.badlogic.gdx.utils.Pool;
import dev.dominion.ecs.api.Dominion;
import dev.loopsmith.Loop;
import org.junit.jupiter.api.Test;

public class EntityLibrariesTest {
  public static final class Place implements Component, Pool.Poolable {
    int x;

    @Override
    public void reset() {
      x = 0;
    }
  }

  public static final class Speed implements Component {
    int perTick;
  }

  static final class OnAshley implements Sandbox.World {
    final Engine engine;

    OnAshley(Engine engine) {
      this.engine = engine;
      engine.addSystem(
          new IteratingSystem(Family.all(Place.class, Speed.class).get()) {
            @Override
            protected void processEntity(Entity entity, float seconds) {
              Place place = entity.getComponent(Place.class);
              place.x += entity.getComponent(Speed.class).perTick;
              if (place.x > 60) {
                getEngine().removeEntity(entity);
              }
            }
          });
    }

    @Override
    public void obey(int order) {
      if (order % 4 == 3) {
        engine.getEntities().get(engine.getEntities().size() - 1).remove(Speed.class);
        return;
      }
      Speed speed = engine.createComponent(Speed.class);
      speed.perTick = 1 + order % 5;
      engine.addEntity(engine.createEntity().add(engine.createComponent(Place.class)).add(speed));
    }

    @Override
    public void step() {
      engine.update(SECONDS);
    }

    @Override
    public void draw() {
      engine.getEntitiesFor(Family.all(Place.class).get()).forEach(Entity::getComponents);
    }

    @Override
    public String describe() {
      StringBuilder text = new StringBuilder();
      for (int index = 0; index < engine.getEntities().size(); index++) {
        text.append(engine.getEntities().get(index).getComponent(Place.class).x).append(' ');
      }
      return text.toString();
    }
  }

  public static final class Spot extends PooledComponent {
    int x;

    @Override
    protected void reset() {
      x = 0;
    }
  }

  public static final class Pace extends com.artemis.Component {
    int perTick;
  }

  static final class Moving extends com.artemis.systems.IteratingSystem {
    ComponentMapper<Spot> spots;
    ComponentMapper<Pace> paces;

    Moving() {
      super(Aspect.all(Spot.class, Pace.class));
    }

    @Override
    protected void process(int entity) {
      spots.get(entity).x += paces.get(entity).perTick;
      if (spots.get(entity).x > 60) {
        world.delete(entity);
      }
    }
  }

  static final class OnArtemis implements Sandbox.World {
    final Moving moving = new Moving();
    final World world =
        new World(new WorldConfigurationBuilder().with(moving, new TagManager()).build());

    @Override
    public void obey(int order) {
      int entity = world.create();
      moving.spots.create(entity);
      world.edit(entity).create(Pace.class).perTick = 1 + order % 5;
      world.getSystem(TagManager.class).register("order " + order, entity);
    }

    @Override
    public void step() {
      world.setDelta(SECONDS);
      world.process();
    }

    @Override
    public void draw() {
      world.getAspectSubscriptionManager().get(Aspect.all(Spot.class)).getEntities();
    }

    @Override
    public String describe() {
      StringBuilder text = new StringBuilder();
      IntBag entities = moving.getEntityIds();
      for (int index = 0; index < entities.size(); index++) {
        int entity = entities.get(index);
        Spot spot = moving.spots.get(entity);
        text.append(entity).append(':').append(spot == null ? -1 : spot.x).append(' ');
      }
      return text.toString();
    }
  }

  @Test
  void ashleysEngineGoesBackAndHashesAlike() {
    assertGoesBack(() -> new OnAshley(new Engine()));
  }

  @Test
  void soDoesItsPooledEngine() {
    assertGoesBack(() -> new OnAshley(new PooledEngine()));
  }

  @Test
  void artemisGoesBackAndHashesAlike() {
    assertGoesBack(OnArtemis::new);
  }

  @Test
  void aChecksumStillNoticesAComponent() {
    long[] checksums = new long[4];
    for (int index = 0; index < checksums.length; index++) {
      Sandbox.World world = index < 2 ? new OnAshley(new Engine()) : new OnArtemis();
      world.obey(5 * (index % 2));
      world.obey(index % 2);
      checksums[index] = checksumOf(world);
    }
    assertThat(checksums).doesNotHaveDuplicates();
  }

  @Test
  void dominionIsRefusedEvenIfItIsSaved() {
    System.setProperty("dominion.show-banner", "false");
    Dominion dominion = Dominion.create();
    dominion.createEntity(new Place());
    Sandbox game = new Sandbox(holding(dominion));
    Loop loop = game.builder().saved(AutoCloseable.class).rollback(8).build();
    assertThatThrownBy(() -> loop.advance(Sandbox.TICK))
        .hasMessageContainingAll("world.held.compositions", "outside the heap", "Ashley");
  }
}
