package game;

import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.utils.ObjectMap;
import dev.loopsmith.*;
import dev.loopsmith.runtime.ManualClock;

/** Plays on libGDX's classes as a peer that draws and hears late, and as one that does neither. */
@LoopConfig(updatesPerSecond = 50)
public class Maze {
  private final TiledMap map = new TiledMap();
  private final Actor hero = new Actor();
  private final ObjectMap<Actor, Integer> doors = new ObjectMap<>();

  @OnInput
  void walk(Integer way) {
    hero.addAction(Actions.moveBy(way, 0, 0.1f));
    doors.put(new Actor(), way);
    map.getProperties().put("way", way);
  }

  @Update
  void update() {
    hero.act(0.02f);
  }

  public static void main(String[] args) {
    for (int delay : new int[] {0, 6}) {
      Maze game = new Maze();
      Loop loop = MazeLoop.builder(game).clock(new ManualClock()).rollback(8).build();
      for (long tick = -delay; loop.rollback().finalTick() < 59; tick++) {
        if (tick >= 0 && tick % 10 == 0 && tick < 50) {
          loop.rollback().submit(0, tick, 10);
        }
        loop.rollback().confirm(Math.min(tick, 59));
        loop.advance(20_000_000);
        if (delay > 0) {
          game.doors.forEach(String::valueOf);
        }
      }
      System.out.println("x = " + Math.round(game.hero.getX()) + ", " + loop.rollback().checksum(59));
    }
  }
}
