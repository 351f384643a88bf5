import dev.loopsmith.*;
import java.util.*;

/** Has only types that Java 8 has. Given an argument, it plays until it is killed. */
@LoopConfig(timing = Timing.VARIABLE, updatesPerSecond = 200)
public class Dice {
  enum Throw { HIGH, LOW }

  @Checksum final List<String> words = new ArrayList<>();
  @Checksum double total;
  private final boolean endless;
  private Random random;

  Dice(boolean endless) { this.endless = endless; }

  @OnStart void start(Loop loop) { random = new Random(loop.seed()); }

  @OnInput void roll(Throw kind) { total += kind == Throw.HIGH ? random.nextInt(6) : -1; }

  @OnInput void say(String word) { words.add(word); }

  @Update void update(Loop loop, double seconds) {
    total += StrictMath.sin(seconds);
    if (loop.time().tick() == 100) {
      System.out.println("total " + Double.doubleToLongBits(total) + " " + words.hashCode());
      if (endless) {
        new java.util.concurrent.CompletableFuture<Void>().join();
      }
      loop.stop();
    }
  }

  @Render void play(Loop loop) { loop.send(Math.random() < 0.2 ? "\u00e9" + System.nanoTime() : Throw.values()[(int) (2 * Math.random())]); }

  public static void main(String[] args) {
    DiceLoop.create(new Dice(args.length > 0)).run();
  }
}
