package dev.loopsmith.runtime.libraries;

import static dev.loopsmith.runtime.libraries.Sandbox.SECONDS;
import static dev.loopsmith.runtime.libraries.Sandbox.TICK;
import static dev.loopsmith.runtime.libraries.Sandbox.assertGoesBack;
import static dev.loopsmith.runtime.libraries.Sandbox.checksumOf;
import static dev.loopsmith.runtime.libraries.Sandbox.holding;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IdentityMap;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectLongMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.Queue;
import com.badlogic.gdx.utils.ReflectionPool;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopSnapshot;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class LibGdxTest {
  enum Side {
    LEFT,
    RIGHT
  }

  static final class Bullet implements Pool.Poolable {
    int place;

    @Override
    public void reset() {
      place = 0;
    }
  }

  static final class Shooter extends ScreenAdapter implements Sandbox.World {
    @SuppressWarnings("deprecation") // Games still use it.
    final Pool<Bullet> pool = new ReflectionPool<>(Bullet.class);

    final Array<Bullet> bullets = new Array<>();
    final ObjectMap<Bullet, Vector2> origins = new ObjectMap<>(2);
    final IdentityMap<Bullet, String> names = new IdentityMap<>(2);
    final ObjectSet<Bullet> flying = new ObjectSet<>(2);
    final ObjectIntMap<Bullet> speeds = new ObjectIntMap<>(2);
    final ObjectLongMap<Side> shots = new ObjectLongMap<>();
    final OrderedMap<Bullet, Side> sides = new OrderedMap<>();
    final IntMap<Bullet> byOrder = new IntMap<>();
    final Queue<Double> rolls = new Queue<>();
    final RandomXS128 dice = new RandomXS128(7);
    final Matrix4 turn = new Matrix4();

    @Override
    public void obey(int order) {
      if (order % 4 == 3) {
        Bullet spent = bullets.removeIndex(0);
        origins.remove(spent);
        names.remove(spent);
        flying.remove(spent);
        speeds.remove(spent, 0);
        sides.remove(spent);
        pool.free(spent);
        return;
      }
      Bullet bullet = pool.obtain();
      bullets.add(bullet);
      origins.put(bullet, new Vector2(order, 0));
      names.put(bullet, "shot " + order);
      flying.add(bullet);
      speeds.put(bullet, order);
      sides.put(bullet, order % 2 == 0 ? Side.LEFT : Side.RIGHT);
      shots.getAndIncrement(sides.get(bullet), 0, 1);
      byOrder.put(order, bullet);
    }

    @Override
    public void step() {
      for (Bullet bullet : bullets) {
        bullet.place += speeds.get(bullet, 0);
      }
      rolls.addLast(dice.nextGaussian());
      turn.rotate(0, 0, 1, 3);
    }

    @Override
    public void draw() {
      Stream.of(bullets, origins, origins.keys(), names.values(), flying, sides, byOrder, rolls)
          .forEach(each -> each.forEach(drawn -> {}));
    }

    @Override
    public String describe() {
      StringBuilder text = new StringBuilder(rolls.last() + " " + turn.val[0] + pool.getFree());
      for (int index = 0; index < bullets.size; index++) {
        Bullet bullet = bullets.get(index);
        text.append(
            List.of(bullet.place, origins.get(bullet), names.get(bullet), sides.get(bullet)));
      }
      return text.toString();
    }
  }

  static final class Theatre implements Sandbox.World {
    final Stage stage = new Stage(new FitViewport(320, 200), NoDisplay.batch());
    final Group cast = new Group();
    final Table table = new Table();
    final Label.LabelStyle style = new Label.LabelStyle(NoDisplay.font(), null);
    final Label inTable = new Label("0", style);
    final Label alone = new Label("0", style);
    final TextureRegion picture = new TextureRegion(NoDisplay.texture());
    final Sprite sprite = new Sprite(picture);
    int exits;

    Theatre() {
      table.setFillParent(true);
      table.add(inTable);
      cast.setRotation(10);
      List.of(cast, table, alone).forEach(stage::addActor);
    }

    @Override
    public void obey(int order) {
      Actor actor = order % 2 == 0 ? new Actor() : new Image(picture);
      cast.addActor(actor);
      actor.addAction(
          Actions.sequence(
              Actions.moveBy(10 + order, 5, 0.1f, Interpolation.sine),
              Actions.parallel(Actions.moveTo(order, 0, 0.1f), Actions.fadeOut(0.06f)),
              Actions.run(() -> exits++),
              Actions.removeActor()));
      if (order % 3 == 0) {
        table.clearChildren();
        table.add(inTable).pad((float) order);
      }
      table.add(new Label("" + order, style));
    }

    @Override
    public void step() {
      stage.act(SECONDS);
      sprite.rotate(3);
      inTable.setText(exits);
      alone.setText(11 * exits);
    }

    @Override
    public void draw() {
      stage.draw();
      sprite.getVertices();
    }

    @Override
    public String describe() {
      StringBuilder text = new StringBuilder(exits + " " + sprite.getRotation() + alone.getText());
      for (Actor actor : cast.getChildren().iterator()) {
        text.append(List.of(actor.getX(), actor.getY(), actor.getColor()));
      }
      table.getCells().forEach(cell -> text.append(((Label) cell.getActor()).getText()));
      return text.toString();
    }
  }

  static final class Mine implements Sandbox.World {
    final TiledMap map = new TiledMap();
    final TiledMapTileLayer ground = new TiledMapTileLayer(4, 4, 8, 8);
    final SpriteBatch batch = NoDisplay.batch();
    final OrthogonalTiledMapRenderer renderer = new OrthogonalTiledMapRenderer(map, batch);
    final TextureRegion picture = new TextureRegion(NoDisplay.texture());

    Mine() {
      map.getLayers().add(ground);
      renderer.getViewBounds().set(0, 0, 32, 32);
    }

    @Override
    public void obey(int order) {
      StaticTiledMapTile tile = new StaticTiledMapTile(picture);
      tile.setId(order);
      ground.setCell(
          order % 4, order % 3, order % 5 == 4 ? null : new TiledMapTileLayer.Cell().setTile(tile));
      map.getProperties().put("last", order);
    }

    @Override
    public void step() {
      ground.setOffsetX(ground.getOffsetX() + 1);
    }

    @Override
    public void draw() {
      renderer.render();
    }

    @Override
    public String describe() {
      StringBuilder text = new StringBuilder(ground.getOffsetX() + " ");
      for (int place = 0; place < 16; place++) {
        TiledMapTileLayer.Cell cell = ground.getCell(place % 4, place / 4);
        text.append(cell == null ? "-" : cell.getTile().getId());
      }
      return text.append(map.getProperties().get("last")).toString();
    }
  }

  static final class Rules implements Disposable {
    int score;

    @Override
    public void dispose() {}
  }

  @BeforeAll
  static void start() {
    NoDisplay.install();
  }

  @Test
  void collectionsPoolsAndTheGeneratorGoBackAndHashAlike() {
    assertGoesBack(Shooter::new);
  }

  @Test
  void aStageWithActionsAndWidgetsGoesBackAndHashesAlike() {
    assertGoesBack(Theatre::new);
  }

  @Test
  void aTiledMapGoesBackAndHashesAlike() {
    assertGoesBack(Mine::new);
  }

  @Test
  void aChecksumStillNoticesATablesEntriesAndAnActorsPlace() {
    List<Long> checksums =
        Stream.of(
                map(1, 2),
                map(2, 1),
                map(1, 3),
                counts(1, 2),
                counts(2, 1),
                stage(1),
                stage(2),
                Actions.moveBy(1, 0, 1),
                Actions.moveBy(2, 0, 1))
            .map(held -> checksumOf(holding(held)))
            .toList();
    assertThat(checksums).doesNotHaveDuplicates();
  }

  private static Object map(int left, int right) {
    ObjectMap<Side, Vector2> map = new ObjectMap<>();
    map.put(Side.LEFT, new Vector2(left, 0));
    map.put(Side.RIGHT, new Vector2(right, 0));
    return map;
  }

  private static Object counts(int left, int right) {
    ObjectIntMap<Side> counts = new ObjectIntMap<>();
    counts.put(Side.LEFT, left);
    counts.put(Side.RIGHT, right);
    return counts;
  }

  private static Object stage(int x) {
    Theatre theatre = new Theatre();
    theatre.cast.setX(x);
    return theatre.stage;
  }

  @Test
  void anActionThatHasFinishedIsNotSharedWithAnUnsavedActorAfterASeek() {
    Theatre theatre = new Theatre();
    Actor hero = new Actor();
    theatre.stage.addActor(hero);
    hero.addAction(Actions.moveBy(100, 0, 10 * SECONDS));
    Loop loop = new Sandbox(theatre).builder().keepHistory(Duration.ofSeconds(1)).build();
    play(loop, 15);
    Actor banner = new Actor();
    banner.addAction(Actions.moveBy(0, 50, 1));
    banner.act(0.5f);
    loop.history().seek(5);
    play(loop, 10);
    banner.act(0.5f);
    assertThat(List.of(hero.getX(), hero.getY(), banner.getX(), banner.getY()))
        .map(place -> Math.round(place))
        .containsExactly(100, 0, 0, 50);
  }

  @Test
  void aLabelIsLaidOutAgainAndACellIsNotSharedWithAnUnsavedTable() {
    Theatre theatre = new Theatre();
    Loop loop = new Sandbox(theatre).builder().build();
    play(loop, 1);
    float width = theatre.alone.getGlyphLayout().width;
    LoopSnapshot snapshot = loop.history().snapshot();
    theatre.exits = 9;
    play(loop, 1);
    theatre.table.clearChildren();
    Table menu = new Table();
    Actor button = menu.add(new Actor()).getActor();
    loop.history().restore(snapshot);
    theatre.draw();
    assertThat(theatre.alone.getGlyphLayout().width).isEqualTo(width);
    assertThat(menu.getCells().first().getActor()).isSameAs(button);
    assertThat(theatre.table.getCells().first().getActor()).isSameAs(theatre.inTable);
  }

  private static void play(Loop loop, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      loop.advance(TICK);
    }
  }

  @Test
  void assetsAreLeftOutAndAGamesOwnDisposableIsRefusedUntilItIsSaved() {
    Rules rules = new Rules();
    Sandbox game = new Sandbox(holding(List.of(NoDisplay.texture(), rules, Gdx.graphics)));
    assertThatThrownBy(game.builder().build().history()::snapshot)
        .hasMessageContainingAll("world.held[1]", "Disposable", ".saved(", "Rules.class)")
        .hasMessageNotContaining("Texture");
    Loop loop = game.builder().saved(Rules.class).build();
    LoopSnapshot snapshot = loop.history().snapshot();
    rules.score++;
    loop.history().restore(snapshot);
    assertThat(rules.score).isZero();
    assertThat(snapshot.toString()).contains("Left out: world.held[0]", "Texture");
  }

  @Test
  void box2dIsRefusedEvenIfItIsSaved() {
    World world = new World(new Vector2(0, -10), true);
    Body body = world.createBody(new BodyDef());
    Sandbox game = new Sandbox(holding(List.of(world, body)));
    Loop loop = game.builder().saved(World.class, Body.class).rollback(8).build();
    assertThatThrownBy(() -> loop.advance(TICK))
        .hasMessageContainingAll("box2d.World", "box2d.Body", "native", "dyn4j", "JBox2D");
    assertThat(game.seen).isEmpty();
    world.dispose();
  }
}
