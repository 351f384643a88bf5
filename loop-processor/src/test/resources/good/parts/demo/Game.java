package demo;

import dev.loopsmith.*;
import kit.Holder;
import kit.Sound;
import shapes.Calls;

// Calls: sound+ game+ title+ hud+ game title hud title- hud- play+ game play sound* game* game- play-
@LoopConfig(updatesPerSecond = 40)
public class Game extends Base {
  @LoopPart Scene scene = new Title();
  @LoopPart Hud absent;
  @LoopPart(order = -1) @dev.loopsmith.state.Unsaved final Holder<Sound> sound = new Holder<>(new Sound());

  Game() {}

  @OnStart void start() { Calls.add("game+"); }
  @Update void update() { Calls.add("game"); }
  @Render void render() { Calls.add("game*"); }
  @OnStop void stop() { Calls.add("game-"); }

  abstract static class Scene {
    @LoopPart Hud hud;

    @OnStart abstract void enter();
    @Update abstract void update(LoopTime time);
    @OnStop abstract void leave() throws Exception;
  }

  final class Title extends Scene {
    @Override void enter() { Calls.add("title+"); hud = new Hud(); }
    @Override void update(LoopTime time) { Calls.add("title"); scene = new Play(); }
    @Override void leave() { Calls.add("title-"); }
  }

  static final class Play extends Scene {
    @Override void enter() { Calls.add("play+"); }
    @Override void update(LoopTime time) { Calls.add("play"); }
    @Override void leave() { Calls.add("play-"); }
  }

  static final class Hud {
    @OnStart void start() { Calls.add("hud+"); }
    @Update void update(double seconds, LoopPartTime time) { Calls.add("hud"); }
    @OnStop void stop() { Calls.add("hud-"); }
  }

  public static void main(String[] args) {
    Calls.play(GameLoop.create(new Game()));
  }
}
