import dev.loopsmith.*;
import engine.Engines;

@LoopConfig
class Game extends Engines.Guarded {} // class: Guarded.update() cannot be called from the package of Game. Make it public, or override it there

@LoopConfig
class NoOverride extends Engines.Local { // class: Local.update() cannot be called from the package of NoOverride. Make it public, or override it there
  public void update() {}
}

@LoopConfig
class Statics extends Engines.Statics {} // class: Hidden.update() is static in an interface that the package of Statics cannot see. Make the interface public

@LoopConfig
class Private extends Engines.Private {} // class: Private.update() is private, so the loop cannot call it. Remove "private"

@LoopConfig
class Whole extends Engines.Whole {} // class: Whole.update() takes a long delta, but does not say in what unit. Write @Update(unit = TimeUnit.MILLISECONDS), or take "double seconds"
