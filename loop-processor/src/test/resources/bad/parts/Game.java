import dev.loopsmith.*;
import java.util.*;

@LoopConfig
class Game {
  @LoopPart private Hud secret; // secret: Game.secret is private, so the loop cannot read it. Remove "private"
  @LoopPart List<Hud> many; // many: Game.many is a collection, and a part is one object. Remove @LoopPart, and go through the elements in a hook of your own
  @LoopPart Map<String, Hud> byName; // byName: Game.byName is a collection, and a part is one object. Remove @LoopPart, and go through the elements in a hook of your own
  @LoopPart Hud[] row; // row: Game.row is a collection, and a part is one object. Remove @LoopPart, and go through the elements in a hook of your own
  @LoopPart Object plain; // plain: Game.plain is declared as java.lang.Object, which has no hooks. Declare the hooks on that type, or remove @LoopPart
  @LoopPart int count; // count: Game.count is declared as int, which has no hooks. Declare the hooks on that type, or remove @LoopPart
  @LoopPart Child child;
  @LoopPart Child twin;
  @LoopPart kit.Kit.Shy shy; // shy;: Shy.update() cannot be reached from the package of Game. Make it public
  @LoopPart kit.Kit.Closed closed; // closed: Closed.inner cannot be reached from the package of Game. Make it public
  Hud forgotten; // forgotten: Game.forgotten is not a part, so the hooks of Hud will not run for it. Add @LoopPart, or if you call them yourself, @SuppressWarnings("loopsmith:part")
  @SuppressWarnings("loopsmith:part") Hud byHand;

  @Update void update(LoopPartTime time) {} // update: Game.update() takes a LoopPartTime, but Game is the game and not a part. Take a LoopTime, whose of(part) gives a part's time
  @Render void render(float delta) {} // delta: "delta" of Game.render() is alpha, the progress into the next step from 0 to 1, and not a time. Rename it, or take a LoopTime and call frameSeconds()
}

class Hud {
  @Render void render() {}
}

class Child {
  Game owner;
  @LoopPart Game game; // game: Child.game would make Game a part of itself. Remove @LoopPart: a plain field can refer back
}

class Grandchild extends Child {
  @Update void update() {} // update: Grandchild.update() will not run in a @LoopPart field of type Child, since the field's type decides which hooks there are. Declare the hook there, and override it here
}

@LoopConfig
class OnlyABadPart {
  @LoopPart String text; // text: OnlyABadPart.text is declared as java.lang.String, which has no hooks. Declare the hooks on that type, or remove @LoopPart
}
