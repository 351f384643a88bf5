import dev.loopsmith.*;

@LoopConfig
class Game { // class: Game has no @Update method, so its loop would do nothing. Add one, such as "@Update void update(double seconds)"
  @LoopConfig
  private static class Secret { // class: Secret is private, so a loop in its package cannot call it. Remove "private"
    @Update void update() {}
  }
}

final class Forgotten {
  @Render void render() {} // render: Forgotten.render() runs only if Forgotten is a game or a part of one. Add @LoopConfig to it, or @LoopPart to a field of its type
  @Update void update() {}
}

enum Constants {
  ONE {};
  @Update void update() {} // update: Constants.update() runs only if Constants is a game or a part of one. Add @LoopConfig to it, or @LoopPart to a field of its type
}

class Base {
  @Update private void update() {} // update: Base.update() is private, so the loop cannot call it. Remove "private"
}

@LoopConfig class FirstHeir extends Base {}
@LoopConfig class SecondHeir extends Base {}
