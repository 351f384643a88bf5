package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.internal.Logarithm;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogarithmTest {
  /** The narrow ranges lie across the points at which the formula changes. */
  @ParameterizedTest
  @CsvSource({
    "1, 2",
    "1, 1.000002",
    "1.999996, 2",
    "1.379997, 1.380003",
    "1.414210, 1.414216",
    "1.419997, 1.420003"
  })
  void itIsStrictMathsToTheBit(double from, double to) {
    Random random = new Random(1);
    DoubleStream mantissas =
        DoubleStream.concat(DoubleStream.of(from, to), random.doubles(200_000, from, to));
    assertThat(
            mantissas
                .map(mantissa -> Math.scalb(mantissa, -random.nextInt(1 << random.nextInt(8))))
                .filter(value -> Double.compare(Logarithm.of(value), StrictMath.log(value)) != 0)
                .limit(3))
        .isEmpty();
  }
}
