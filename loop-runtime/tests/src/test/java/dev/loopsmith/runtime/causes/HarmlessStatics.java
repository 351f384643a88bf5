package dev.loopsmith.runtime.causes;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.math.Bezier;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ObjectMap;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.runtime.causes.ChangedStatics.Enemy;
import dev.loopsmith.state.Unsaved;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.util.*;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.logging.Logger;
import javax.sound.sampled.Clip;

/** Scripts that use static fields, and whose ticks change none. */
@SuppressWarnings({"NonFinalStaticField", "MutablePublicArray", "ImmutableEnumChecker"})
final class HarmlessStatics {
  private HarmlessStatics() {}

  static final class ConstantTables implements Script {
    static final int[][] SHAPES = {{1, 2}, {3, 4}};
    static final List<String> NAMES = new ArrayList<>(List.of("b", "a"));
    static final Map<String, Enemy> KINDS = Map.of("orc", new Enemy());
    static final BigInteger BIG = BigInteger.TEN;
    static final Rectangle BOUNDS = new Rectangle(9, 9);

    int[][] shape;
    Object last;

    @Override
    public void tick(Loop loop) {
      int[][] copy = new int[2][];
      for (int row = 0; row < 2; row++) {
        copy[row] = SHAPES[row].clone();
      }
      copy[0][0]++;
      shape = copy;
      Arrays.copyOf(SHAPES[0], 2)[0]++;
      SHAPES.clone()[0] = null;
      List<String> names = new ArrayList<>(NAMES);
      Collections.sort(names);
      for (Iterator<String> each = names.iterator(); each.hasNext(); each.remove()) {
        last = each.next().replace('a', 'b') + BIG.add(BIG);
      }
      Enemy spawned = new Enemy();
      spawned.place.set(KINDS.get("orc").place).add(1, 1);
      KINDS.values().stream().map(kind -> new Enemy()).forEach(Enemy::hit);
      BOUNDS.getBounds().translate(1, 1);
    }
  }

  static final class ConstantsAmongState implements Script {
    static final Enemy WALL = new Enemy();
    static final List<Enemy> NONE = List.of();

    final Enemy[][] tiles = new Enemy[2][2];
    List<Enemy> path = NONE;

    @Override
    public void tick(Loop loop) {
      tiles[0][0] = WALL;
      path = new ArrayList<>();
      path.add(WALL);
      Map<Enemy, int[]> counts = new HashMap<>();
      counts.put(WALL, new int[1]);
      counts.get(WALL)[0]++;
      Array<Enemy> near = new Array<>();
      near.add(WALL);
      near.clear();
    }
  }

  static final class OneHelperForBoth implements Script {
    static final Enemy MODEL = new Enemy();

    final Enemy own = new Enemy();

    static Vector2 placeOf(Enemy enemy) {
      return Objects.requireNonNull(enemy).place;
    }

    @Override
    public void tick(Loop loop) {
      placeOf(own).add(placeOf(MODEL));
    }
  }

  static final class Flyweights implements Script {
    interface Mood {
      int act();
    }

    static final class Calm implements Mood {
      @Override
      public int act() {
        return 0;
      }
    }

    static final class Angry implements Mood {
      int rage;

      @Override
      public int act() {
        return rage++;
      }
    }

    static final Mood CALM = new Calm();

    Mood mood = new Angry();

    @Override
    public void tick(Loop loop) {
      mood = mood.act() > actOut(CALM) ? CALM : mood;
    }

    private static int actOut(Mood any) {
      return any.act();
    }
  }

  static final class Assets implements Script {
    @Unsaved
    static final class Mixer {
      final List<String> playing = new ArrayList<>();

      void play(String name) {
        playing.add(name);
      }
    }

    static final Logger LOG = Logger.getLogger("game");
    static final Mixer MIXER = new Mixer();
    static final Map<String, BufferedImage> IMAGES = new HashMap<>();
    static Clip clip;
    static Sound[] sounds;
    static BitmapFont font;
    static Animation<String> walk;
    static Array<String> frames;
    static ObjectMap<String, String> names;
    private static int[] sines;

    String frame;

    static int[] sines() {
      if (sines == null) {
        sines = new int[9];
        sines[1] = 1;
      }
      return sines;
    }

    @Override
    public void start(LoopTime time) {
      frames = Array.with("a");
      walk = new Animation<>(1, frames);
      names = new ObjectMap<>();
    }

    @Override
    public void tick(Loop loop) {
      LOG.setUseParentHandlers(true);
      System.out.append("tick");
      Gdx.app.setLogLevel(1);
      MIXER.play("jump");
      clip.setFramePosition(0);
      sounds[0].setVolume(1, 1);
      font.setColor(Color.WHITE);
      IMAGES.computeIfAbsent("hero", name -> new BufferedImage(1, 1, 1)).setRGB(0, 0, 0);
      frame = walk.getKeyFrame(sines()[1]);
      for (String each : frames) {
        frame = names.get(each);
      }
      for (ObjectMap.Entry<String, String> entry : names.entries()) {
        frame = entry.key;
      }
    }
  }

  static final class LibrariesOwn implements Script {
    final Actor actor = new Actor();
    final Vector2 place = new Vector2();

    @Override
    public void tick(Loop loop) {
      Intersector.distanceSegmentPoint(place, Vector2.X, Vector2.Y);
      place.interpolate(Vector2.Zero, MathUtils.sin(1), Interpolation.bounce);
      Actions.moveBy(1, 1).setDuration(1);
      actor.setColor(Color.RED);
      actor.act(1);
    }
  }

  static final class CompilersOwn implements Script {
    enum Way {
      UP,
      DOWN
    }

    Way way = Way.UP;

    @Override
    public void tick(Loop loop) {
      assert way != null;
      switch (way) {
        case UP -> Way.values()[0] = null;
        case DOWN -> Collections.reverse(Arrays.asList(Way.values()));
      }
    }
  }

  static final class EnumInTheState implements Script {
    enum Kind {
      ORC;

      int kills;
    }

    Kind kind = Kind.ORC;

    @Override
    public void tick(Loop loop) {
      Kind.ORC.kills++;
    }
  }

  static final class DrawingAlone implements Script {
    static int drawn;

    final List<Enemy> enemies = new ArrayList<>();
    final Runnable onDraw = () -> drawn++;
    final Runnable onTick = enemies::clear;
    final List<Runnable> drawings = List.of(() -> drawn++);
    final Array<Runnable> layers = new Array<>();
    final Array<Runnable> moves = new Array<>();

    void forEach(Consumer<Enemy> action) {
      enemies.forEach(each -> action.accept(each));
    }

    @Override
    public void tick(Loop loop) {
      onTick.run();
      forEach(Enemy::hit);
      for (Runnable move : moves) {
        move.run();
      }
    }

    @Override
    public void draw(Loop loop) {
      drawn++;
      onDraw.run();
      forEach(each -> drawn++);
      drawings.forEach(Runnable::run);
      layers.add(() -> drawn++);
    }
  }

  static final class Effects implements Script {
    static final class Jingle implements Runnable {
      @Override
      public void run() {
        played++;
      }
    }

    static int played;

    final Runnable onTick = () -> {};

    static void effect(LoopTime time, Runnable effect) {
      time.whenFinal(() -> effect.run());
    }

    @Override
    public void tick(Loop loop) {
      onTick.run();
      loop.time().once("jump", () -> played++);
      loop.time().whenForgotten(new Jingle());
      effect(loop.time(), () -> played++);
      loop.execute(() -> played++);
      EventQueue.invokeLater(() -> played++);
      new Thread(new Jingle()).start();
    }
  }

  static final class MarkedFields implements Script {
    static final class Cache {
      @Unsaved int hits;
    }

    @Unsaved static int best;
    @Unsaved static final List<String> LOG = new ArrayList<>();
    static final Cache CACHE = new Cache();
    static Theatre game;

    @Override
    public void tick(Loop loop) {
      best++;
      LOG.add("tick");
      CACHE.hits++;
      game.applause++;
    }
  }

  static final class NeverMade implements Script {
    static final class Cheater extends Enemy {
      static int cheats;

      @Override
      void hit() {
        cheats++;
      }
    }

    final Enemy enemy = new Enemy();

    @Override
    public void tick(Loop loop) {
      enemy.hit();
    }
  }

  static final class Registry implements Script {
    static final List<Object> ALL = new ArrayList<>();

    static final class Item {
      static final Item SWORD = new Item();

      Item() {
        ALL.add(this);
      }
    }

    Item item;

    @Override
    public void tick(Loop loop) {
      item = Item.SWORD;
    }
  }

  static class Tile {
    void step() {}
  }

  static class Door extends Tile {
    boolean isOpen;

    @Override
    void step() {
      isOpen = true;
    }
  }

  static final class TablesAndSentinels implements Script {
    static final Tile[] TILES = {new Tile()};
    static final List<Enemy> NOBODY = Collections.emptyList();
    static final Enemy NONE = new Enemy();
    static final int[][] SHAPE = {{1}};
    static final Predicate<Enemy> IS_DEAD = enemy -> enemy.health <= 0;

    final Tile door = new Door();
    final List<Enemy> enemies = new ArrayList<>();

    @Override
    public void tick(Loop loop) {
      TILES[0].step();
      (enemies.isEmpty() ? NOBODY : enemies).forEach(Enemy::hit);
      Enemy target = enemies.isEmpty() ? NONE : enemies.get(0);
      if (target != NONE) {
        target.hit();
      }
      int[][] copy = SHAPE.clone();
      copy[0] = copy[0].clone();
      copy[0][0]++;
      enemies.removeIf(IS_DEAD.and(IS_DEAD));
    }
  }

  static final class MoreAssets implements Script {
    static Animation<String> walk;
    static Bezier<Vector2> curve;
    static BufferedImage image;

    final Vector2 place = new Vector2();
    String frame;

    @Override
    public void start(LoopTime time) {
      walk = new Animation<>(1, "a");
      curve = new Bezier<>(new Vector2(), new Vector2());
    }

    @Override
    public void tick(Loop loop) {
      frame = walk.getKeyFrame(1, true);
      curve.valueAt(place, 1);
      if (image == null) {
        image = new BufferedImage(1, 1, 1);
      }
    }
  }

  static final class ListenerInTheState implements Script {
    static final List<Runnable> BUS = new ArrayList<>();

    int score;

    @Override
    public void start(LoopTime time) {
      BUS.add(() -> score++);
    }

    @Override
    public void tick(Loop loop) {
      BUS.forEach(Runnable::run);
    }
  }

  static final class LazyTables implements Script {
    enum Icon {
      HERO;

      BufferedImage image;
    }

    static float[] sines;
    static float[] cosines;

    static float sine(int angle) {
      if (sines == null) {
        sines = new float[9];
        cosines = new float[9];
      }
      return sines[angle];
    }

    @Override
    public void tick(Loop loop) {
      if (sine(0) > 0 && Icon.HERO.image == null) {
        Icon.HERO.image = new BufferedImage(1, 1, 1);
      }
    }
  }

  static final class PowerUpsThatWrapEachOther implements Script {
    IntUnaryOperator damage = base -> base;

    @Override
    public void tick(Loop loop) {
      IntUnaryOperator old = damage;
      switch (old.applyAsInt(1)) {
        case 0 -> damage = base -> old.applyAsInt(base) + 1;
        case 1 -> damage = base -> old.applyAsInt(base) + 2;
        case 2 -> damage = base -> old.applyAsInt(base) + 3;
        case 3 -> damage = base -> old.applyAsInt(base) + 4;
        case 4 -> damage = base -> old.applyAsInt(base) + 5;
        case 5 -> damage = base -> old.applyAsInt(base) + 6;
        case 6 -> damage = base -> old.applyAsInt(base) + 7;
        case 7 -> damage = base -> old.applyAsInt(base) + 8;
        case 8 -> damage = base -> old.applyAsInt(base) + 9;
        case 9 -> damage = base -> old.applyAsInt(base) + 10;
        case 10 -> damage = base -> old.applyAsInt(base) + 11;
        case 11 -> damage = base -> old.applyAsInt(base) + 12;
        case 12 -> damage = base -> old.applyAsInt(base) + 13;
        default -> {}
      }
    }
  }
}
