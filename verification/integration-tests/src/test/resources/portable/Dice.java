import dev.loopsmith.*;
import java.util.*;

/** Has only types that Java 8 has. Given an argument, it plays until it is killed. */
@LoopConfig(timing = Timing.VARIABLE, updatesPerSecond = 200)
public class Dice {
  enum Throw { HIGH, LOW }

  static final class Bet {
    private final int stake;
    private final int odds;
    final Throw on;

    Bet(Throw on, int odds, int stake) { this.on = on; this.odds = odds; this.stake = stake; }

    int getStake() { return stake; }

    int odds() { return odds; }
  }

  @Checksum Bet lastBet;
  @Checksum final List<String> words = new ArrayList<>();
  @Checksum double total;
  private final boolean endless;
  private Random random;

  Dice(boolean endless) { this.endless = endless; }

  @OnStart void start(Loop loop) { random = new Random(loop.seed()); }

  @OnInput void roll(Throw kind) { total += kind == Throw.HIGH ? random.nextInt(6) : -1; }

  @OnInput void bet(Bet bet) { lastBet = bet; total += bet.on == Throw.HIGH ? bet.getStake() / bet.odds() : -bet.odds(); }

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

  @BeforeFrame void gamble(Loop loop) { loop.send(new Bet(Throw.values()[(int) (2 * Math.random())], 1 + (int) (5 * Math.random()), (int) (100 * Math.random()))); }

  public static void main(String[] args) {
    DiceLoop.create(new Dice(args.length > 0)).run();
  }
}
