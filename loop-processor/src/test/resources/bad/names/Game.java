import dev.loopsmith.*;

@LoopConfig // @: The loop would be called GameLoop, but that type already exists. Rename it, or choose another name with @LoopConfig(name = "...")
class Game { @Update void update() {} }

class GameLoop {}

@LoopConfig(name = "Shared")
class Second { // class: The loop would be called Shared, as the loop of First is. Choose another name with @LoopConfig(name = "...")
  @Update void update() {}
}

@LoopConfig
class Third {
  @Update void update(Shared loop) {} // loop: Third.update() takes a Shared, but the loop of this class is ThirdLoop. Take a dev.loopsmith.Loop instead
}
