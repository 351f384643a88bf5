import dev.loopsmith.*;
import java.util.*;

@LoopConfig
class Game {
  record Bag(Set<String> items) {}

  @Checksum private int secret; // secret: Game.secret is private, so the loop cannot read it. Remove "private"
  @Checksum Bag bag; // bag: Game.bag cannot be hashed, because of the type java.util.Set<java.lang.String>. Use a primitive, a string or an enum, or a record, final class, sealed type, array or list of those that the game's package can see
  @Checksum void nothing() {} // nothing: Game.nothing() cannot be a checksum. Make it return a value and take no parameters
  @Checksum int at(int place) { return 0; } // at(: Game.at() cannot be a checksum. Make it return a value and take no parameters
  @Checksum int score;
  @Checksum int score() { return 0; } // score: Game.score() has the name of another checksum, and a recording knows them by name. Rename one

  @OnInput void take(Bag bag) {}
}
