package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.loopsmith.LoopRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopRandomTest {
  private static List<Object> draw(Random random, long seed) {
    Random choices = new Random(seed);
    List<Object> drawn = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      int bound = choices.nextBoolean() ? 1 << choices.nextInt(31) : 1 + (choices.nextInt() >>> 2);
      long wide =
          choices.nextBoolean() ? 1L << choices.nextInt(63) : 1 + (choices.nextLong() >>> 2);
      byte[] bytes = new byte[choices.nextInt(10)];
      random.nextBytes(bytes);
      drawn.addAll(
          List.of(
              Arrays.toString(bytes),
              random.nextBoolean(),
              random.nextInt(),
              random.nextInt(bound),
              random.nextInt(-choices.nextInt(3) * (Integer.MAX_VALUE / 2), bound),
              random.nextInt(Integer.MIN_VALUE, 0),
              random.nextLong(),
              random.nextLong(wide),
              random.nextLong(-choices.nextInt(3) * (Long.MAX_VALUE / 2), wide),
              random.nextFloat(),
              random.nextFloat((float) bound / 7),
              random.nextFloat(-0.3f, (float) bound / 7),
              random.nextFloat(1, Math.nextUp(1f)),
              random.nextDouble(),
              random.nextDouble(-3, 8),
              random.nextGaussian(),
              random.ints(0, bound).limit(3).sum(),
              random.ints(2, 0, bound).sum()));
      if (i % 99 == 0) {
        random.setSeed(wide);
      }
    }
    return drawn;
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, -1, 42, Long.MIN_VALUE, 0x5DEECE66DL})
  void itGivesTheJdksNumbers(long seed) {
    List<Object> expected = draw(new Random(seed), seed);
    assertThat(draw(new LoopRandom(seed), seed)).isEqualTo(expected);
    assertThat(draw(new Game().fixed(60).seed(seed).build().random(), seed)).isEqualTo(expected);
  }

  @Test
  void anEmptyRangeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new LoopRandom(1).nextInt(0))
        .withMessage("bound is 0, but must be above 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new LoopRandom(1).nextFloat(2, Float.NaN))
        .withMessage("The range is 2.0 to NaN, but must be finite and not empty");
  }

  @Test
  void theWidestRangeOfFloatsIsCoveredEvenly() {
    float share = new LoopRandom(1).nextFloat();
    assertThat(new LoopRandom(1).nextFloat(-0x1p127f, 0x1p127f))
        .isEqualTo((2 * share - 1) * 0x1p127f);
  }
}
