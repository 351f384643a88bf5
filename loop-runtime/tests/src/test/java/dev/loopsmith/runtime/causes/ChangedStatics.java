package dev.loopsmith.runtime.causes;

import static java.util.stream.Collectors.toList;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.Pool;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopRandom;
import dev.loopsmith.LoopTime;
import dev.loopsmith.state.Unsaved;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** Scripts whose ticks can change static fields, each at the line that says so. */
@SuppressWarnings({"NonFinalStaticField", "MutablePublicArray", "ImmutableEnumChecker"})
final class ChangedStatics {
  private ChangedStatics() {}

  static class Enemy {
    final Vector2 place = new Vector2();
    int health;

    void hit() {
      health--;
    }
  }

  static final class FlagOfAClassNeverMade implements Script {
    static final class Flags {
      static boolean isBossDead;

      private Flags() {}
    }

    @Override
    public void tick(Loop loop) {
      if (loop.time().tick() == 1_000_000) {
        Flags.isBossDead = true; // changes Flags.isBossDead
      }
    }
  }

  static final class InheritedField implements Script {
    static class Base {
      static int ids;
    }

    static final class Sub extends Base {
      final int id = ids++; // changes Base.ids
    }

    Sub last;

    @Override
    public void tick(Loop loop) {
      last = new Sub();
    }
  }

  static final class Manager implements Script {
    static final class Tweens {
      final List<Enemy> running = new ArrayList<>();

      void update() {
        for (Enemy each : running) {
          each.place.add(1, 0);
        }
      }
    }

    static final Tweens TWEENS = new Tweens();

    @Override
    public void tick(Loop loop) {
      TWEENS.update(); // changes Manager.TWEENS
    }
  }

  static final class LazySingleton implements Script {
    private static Enemy only;

    static Enemy get() {
      if (only == null) {
        only = new Enemy();
      }
      return only;
    }

    @Override
    public void tick(Loop loop) {
      get().hit(); // changes LazySingleton.only
    }
  }

  static final class FirstWriteWins implements Script {
    static String winner;

    @Override
    public void tick(Loop loop) {
      if (winner == null) {
        winner = "red"; // changes FirstWriteWins.winner
      }
    }
  }

  static final class Tables implements Script {
    static final int[][] GRID = new int[2][2];
    static final int[] FILLED = new int[2];
    static final int[] COPIED = new int[2];
    static final int[] PASSED = new int[2];

    @Override
    public void tick(Loop loop) {
      int[] row = GRID[1];
      row[0]++; // changes Tables.GRID
      Arrays.fill(FILLED, 1); // changes Tables.FILLED
      System.arraycopy(row, 0, COPIED, 0, 1); // changes Tables.COPIED
      bump(PASSED); // changes Tables.PASSED
    }

    private static void bump(int[] numbers) {
      numbers[0]++;
    }
  }

  static final class JdkHolders implements Script {
    static final List<String> LOG = new ArrayList<>();
    static final Map<String, List<String>> BY = new HashMap<>();
    static final AtomicInteger IDS = new AtomicInteger();
    static final Random DICE = new Random(1);
    static final LoopRandom OURS = new LoopRandom(1);
    static final StringBuilder TEXT = new StringBuilder();
    static final Set<String> SEEN = new HashSet<>();

    int roll;

    @Override
    public void tick(Loop loop) {
      LOG.add("a"); // changes JdkHolders.LOG
      BY.get("a").clear(); // changes JdkHolders.BY
      roll = IDS.incrementAndGet(); // changes JdkHolders.IDS
      roll = DICE.nextInt(); // changes JdkHolders.DICE
      roll = OURS.nextInt(6); // changes JdkHolders.OURS
      TEXT.append(roll); // changes JdkHolders.TEXT
      SEEN.iterator().remove(); // changes JdkHolders.SEEN
    }
  }

  static final class Elements implements Script {
    static final List<Enemy> A = new ArrayList<>();
    static final List<Enemy> B = new ArrayList<>();
    static final List<Enemy> C = new ArrayList<>();
    static final List<Enemy> D = new ArrayList<>();
    static final Map<String, Enemy> E = new HashMap<>();
    static final Enemy F = new Enemy();

    @Override
    public void tick(Loop loop) {
      A.forEach(Enemy::hit); // changes Elements.A
      B.stream().filter(it -> it.health > 0).forEach(it -> it.health--); // changes Elements.B
      for (Enemy each : new ArrayList<>(C)) {
        each.hit(); // changes Elements.C
      }
      Objects.requireNonNull(D.get(0)).place.x++; // changes Elements.D
      for (Map.Entry<String, Enemy> entry : E.entrySet()) {
        entry.getValue().hit(); // changes Elements.E
      }
      Enemy captured = F;
      List.of(1, 2).forEach(each -> captured.hit()); // changes Elements.F
    }
  }

  static final class GdxHolders implements Script {
    static final Array<Enemy> LIST = new Array<>();
    static final Array<Enemy> EACH = new Array<>();
    static final ObjectMap<String, Enemy> MAP = new ObjectMap<>();
    static final Vector2 SCRATCH = new Vector2();
    static final Pool<Enemy> POOL =
        new Pool<>() {
          @Override
          protected Enemy newObject() {
            return new Enemy();
          }
        };

    @Override
    public void tick(Loop loop) {
      LIST.add(POOL.obtain()); // changes GdxHolders.LIST // changes GdxHolders.POOL
      for (Enemy each : EACH) {
        each.hit(); // changes GdxHolders.EACH
      }
      for (ObjectMap.Entry<String, Enemy> entry : MAP) {
        entry.value.hit(); // changes GdxHolders.MAP
      }
      SCRATCH.set(1, 2); // changes GdxHolders.SCRATCH
      Vector2.Zero.add(1, 0); // changes Vector2.Zero
    }
  }

  static final class KeptInAField implements Script {
    static final Enemy[] BOSSES = {new Enemy(), new Enemy()};

    Enemy boss;

    void meet(Enemy next) {
      boss = next;
    }

    @Override
    public void tick(Loop loop) {
      meet(BOSSES[(int) loop.time().tick() % 2]);
      boss.hit(); // changes KeptInAField.BOSSES
    }
  }

  static final class EnumOutsideTheState implements Script {
    enum Kind {
      ORC;

      int kills;
    }

    @Override
    public void tick(Loop loop) {
      Kind.valueOf("ORC").kills++; // changes Kind.kills
    }
  }

  static final class Timers implements Script {
    static int a;
    static int b;
    static int c;

    @Override
    public void start(LoopTime time) {
      time.everyTicks(9, () -> a++); // changes Timers.a
      later(
          time,
          new Runnable() {
            @Override
            public void run() {
              b++; // changes Timers.b
            }
          });
    }

    private static void later(LoopTime time, Runnable task) {
      time.afterTicks(9, () -> task.run());
    }

    @Override
    public void draw(Loop loop) {
      loop.execute(() -> loop.time().afterTicks(9, () -> c++)); // changes Timers.c
    }
  }

  static final class Callbacks implements Script {
    interface Spell {
      void cast(Enemy target);
    }

    static int a;
    static int b;
    static int c;
    static final IntSupplier IDS = counter();

    final Consumer<Enemy> onHit = enemy -> a++; // changes Callbacks.a
    final Map<String, List<Runnable>> events = new HashMap<>();
    final Spell[] spells = {target -> c++}; // changes Callbacks.c

    int id;

    static IntSupplier counter() {
      int[] count = {0};
      return () -> count[0]++;
    }

    void on(String event, Runnable listener) {
      events.computeIfAbsent(event, each -> new ArrayList<>()).add(listener);
    }

    @Override
    public void start(LoopTime time) {
      on("hit", () -> b++); // changes Callbacks.b
    }

    @Override
    public void tick(Loop loop) {
      onHit.accept(new Enemy());
      events.get("hit").forEach(Runnable::run);
      spells[0].cast(new Enemy());
      id = IDS.getAsInt(); // changes Callbacks.IDS
    }
  }

  static final class ThroughLibraries implements Script {
    static int a;
    static int b;

    final Engine engine = new Engine();
    final Actor actor = new Actor();

    ThroughLibraries() {
      engine.addSystem(
          new EntitySystem() {
            @Override
            public void update(float seconds) {
              a++; // changes ThroughLibraries.a
            }
          });
      actor.addAction(Actions.delay(9, Actions.run(() -> b++))); // changes ThroughLibraries.b
    }

    @Override
    public void tick(Loop loop) {
      engine.update(1);
      actor.act(1);
    }
  }

  static final class InAnUnsavedClass implements Script {
    @Unsaved
    static final class Hud {
      static int score;

      void count() {
        score++; // changes Hud.score
      }
    }

    final Hud hud = new Hud();

    @Override
    public void tick(Loop loop) {
      hud.count();
    }
  }

  static final class OwnHelpersAndQueries implements Script {
    static final List<Enemy> A = new ArrayList<>();
    static final List<Enemy> B = new ArrayList<>();
    static final List<Enemy> C = new ArrayList<>();
    static final Enemy D = new Enemy();
    static final Iterator<Enemy> E = A.iterator();

    Object last;

    static void each(List<Enemy> enemies, Consumer<Enemy> action) {
      enemies.forEach(enemy -> action.accept(enemy));
    }

    @Override
    public void tick(Loop loop) {
      each(A, Enemy::hit); // changes OwnHelpersAndQueries.A
      B.stream().collect(toList()).get(0).hit(); // changes OwnHelpersAndQueries.B
      Collections.min(C, null).hit(); // changes OwnHelpersAndQueries.C
      loop.time().afterTicks(1, D::hit); // changes OwnHelpersAndQueries.D
      last = E.next(); // changes OwnHelpersAndQueries.E
    }
  }

  static final class GettersThatAreNotLazy implements Script {
    static Enemy current;
    static Enemy boss;
    static int spawned;

    Object last;

    static Enemy current() {
      if (current == null || current.health <= 0) {
        current = new Enemy(); // changes GettersThatAreNotLazy.current
      }
      return current;
    }

    static Enemy boss() {
      if (boss == null) {
        boss = new Enemy();
        spawned++; // changes GettersThatAreNotLazy.spawned
      }
      return boss;
    }

    @Override
    public void tick(Loop loop) {
      last = List.of(current(), boss());
    }
  }

  static final class TableWithADoor implements Script {
    static final HarmlessStatics.Tile[] TILES = {
      new HarmlessStatics.Tile(), new HarmlessStatics.Door()
    };

    @Override
    public void tick(Loop loop) {
      TILES[0].step(); // changes TableWithADoor.TILES
    }
  }

  static final class BusAndLocator implements Script {
    static final List<Runnable> BUS = new ArrayList<>();
    static final Map<Class<?>, Object> SERVICES = new HashMap<>();

    static final class Trophies {
      int kills;

      void listen() {
        BUS.add(() -> kills++);
      }
    }

    @Override
    public void start(LoopTime time) {
      new Trophies().listen();
    }

    @Override
    public void tick(Loop loop) {
      BUS.forEach(Runnable::run); // changes BusAndLocator.BUS
      Enemy.class.cast(SERVICES.get(Enemy.class)).hit(); // changes BusAndLocator.SERVICES
    }
  }

  static final class OnlyLikeConstants implements Script {
    static final Enemy HERO = new Enemy();
    static final List<String> BAG = emptyBag();
    static int[] deathSpot;

    Enemy target;

    static List<String> emptyBag() {
      return new ArrayList<>();
    }

    @Override
    public void tick(Loop loop) {
      if (target != HERO) {
        HERO.place.x++; // changes OnlyLikeConstants.HERO
      }
      BAG.add("key"); // changes OnlyLikeConstants.BAG
      if (deathSpot == null) {
        deathSpot = new int[] {target.health}; // changes OnlyLikeConstants.deathSpot
      }
    }
  }
}
