import dev.loopsmith.*;
import java.util.*;
import java.util.function.*;

/** The generator's methods, arguments that are no numbers, and arithmetic that is not portable. */
final class NumberCases {
  static void run() {
    generator();

    Loop loop = World.fixed().build();
    refuse("speed", () -> loop.setSpeed(Double.NaN));
    refuse("update rate", () -> loop.setUpdatesPerSecond(Double.NaN));
    refuse("frame rate", () -> loop.setFramesPerSecond(Double.NaN));
    refuse("endless rate", () -> loop.setUpdatesPerSecond(Double.POSITIVE_INFINITY));
    refuse("alpha", () -> loop.time().alpha(Double.NaN));
    refuse("first tick", () -> World.fixed().firstTick(Long.MAX_VALUE).build());
    refuse("bound", () -> loop.random().nextInt(0));
    refuse("float bound", () -> loop.random().nextFloat(Float.NaN));
    refuse("count", () -> loop.random().ints(-1, 0, 6));

    differ("float", random -> random.nextFloat() * random.nextFloat() + random.nextFloat());
    differ("pow", random -> StrictMath.pow(9 * random.nextDouble(), 9 * random.nextDouble()));
    differ("log", random -> StrictMath.log(random.nextDouble()));
    differ("hypot", random -> StrictMath.hypot(random.nextDouble(), random.nextDouble()));
    differ("IEEEremainder", random -> StrictMath.IEEEremainder(random.nextInt(9), 3));
    differ("round", random -> Math.round(random.nextInt(1) - 0.5));
    differ("rint", random -> Math.rint(random.nextInt(1) + 0.5));
    differ("cast", random -> (long) (random.nextDouble() * 1e20));
    differ("NaN", random -> isAtMost(Math.sqrt(-1 - random.nextDouble()), 1) ? 1 : 0);
    differ("seed", random -> new Random(7).nextDouble());
  }

  private static boolean isAtMost(double one, double other) { return one <= other; }

  private static void generator() {
    draw("nextBoolean", random -> random.nextBoolean() ? 1 : 0);
    draw("nextBytes", random -> {
      byte[] bytes = new byte[random.nextInt(10)];
      random.nextBytes(bytes);
      return Arrays.hashCode(bytes);
    });
    draw("nextInt", Random::nextInt);
    draw("nextInt(bound)", random -> random.nextInt(64) + random.nextInt(1_500_000_000));
    draw("nextInt(origin, bound)", random -> random.nextInt(-8, 8) ^ random.nextInt(-3, 1_500_000_000)
        ^ random.nextInt(-2_000_000_000, 1_000_000_000));
    draw("nextLong", Random::nextLong);
    draw("nextLong(bound)", random -> random.nextLong(1L << 40) + random.nextLong(3L << 61));
    draw("nextLong(origin, bound)", random -> random.nextLong(-5, 99) + random.nextLong(-3L << 61, 3L << 61));
    drawReal("nextFloat", Random::nextFloat);
    drawReal("nextFloat(bound)", random -> random.nextFloat(0.7f));
    drawReal("nextFloat(origin, bound)", random -> random.nextFloat(-0.3f, 77.7f));
    drawReal("the narrowest floats", random -> random.nextFloat(1, Math.nextUp(1f)));
    drawReal("the widest floats", random -> random.nextFloat(-Float.MAX_VALUE, Float.MAX_VALUE));
    drawReal("nextDouble", Random::nextDouble);
    drawReal("nextDouble(bound)", random -> random.nextDouble(0.7));
    drawReal("nextDouble(origin, bound)", random -> random.nextDouble(-0.3, 77.7));
    drawReal("nextGaussian", Random::nextGaussian);
    draw("ints", random -> Arrays.hashCode(random.ints().limit(3).toArray()) + random.ints(2).sum());
    draw("ints in a range", random -> random.ints(-4, 90).limit(3).sum() + random.ints(2, 0, 6).sum());
    draw("longs", random -> random.longs().limit(3).sum() + random.longs(2).sum()
        + random.longs(-4, 90).limit(3).sum() + random.longs(2, 0, 6).sum());
    drawReal("doubles", random -> random.doubles().limit(3).toArray()[2] + random.doubles(2).toArray()[1]
        + random.doubles(-4, 90).limit(3).toArray()[2] + random.doubles(2, 0, 6).toArray()[1]);
    draw("setSeed", random -> {
      random.setSeed(random.nextLong());
      return random.nextInt();
    });
    draw("shuffle", random -> {
      List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7));
      Collections.shuffle(cards, random);
      return cards.toString().hashCode();
    });
    Cases.print("random", "a loop's", () -> World.fixed().seed(Long.MIN_VALUE).build().random().nextLong());
  }

  /** The platforms spell doubles differently, so only the kind of refusal counts. */
  private static void refuse(String name, Runnable call) {
    Cases.print("arguments", name, () -> {
      try {
        call.run();
        return "allowed";
      } catch (IllegalArgumentException e) {
        return "refused";
      }
    });
  }

  private static void draw(String name, ToLongFunction<LoopRandom> one) { print("random", name, one); }

  private static void drawReal(String name, ToDoubleFunction<LoopRandom> one) { print("random", name, bits(one)); }

  private static void differ(String name, ToDoubleFunction<LoopRandom> one) { print("arithmetic", name, bits(one)); }

  private static ToLongFunction<LoopRandom> bits(ToDoubleFunction<LoopRandom> one) {
    return random -> Double.doubleToLongBits(one.applyAsDouble(random));
  }

  private static void print(String section, String name, ToLongFunction<LoopRandom> one) {
    Cases.print(section, name, () -> {
      LoopRandom random = new LoopRandom(-42);
      Digest digest = new Digest();
      for (int i = 0; i < 1000; i++) {
        digest.add(one.applyAsLong(random));
      }
      return digest;
    });
  }
}
