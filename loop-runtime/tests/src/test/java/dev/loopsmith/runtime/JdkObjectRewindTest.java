package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Undoing.assertCannotUndo;
import static dev.loopsmith.runtime.Undoing.checksumOf;
import static dev.loopsmith.runtime.Undoing.undo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.InvalidMarkException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generators, buffers and areas. */
@SuppressWarnings("serial")
class JdkObjectRewindTest {
  /** As libGDX's generator does, it leaves {@code nextGaussian} and its spare to {@link Random}. */
  static final class Xorshift extends Random {
    long state = 1;

    @Override
    protected int next(int bits) {
      state ^= state << 13;
      state ^= state >>> 7;
      state ^= state << 17;
      return (int) (state >>> (Long.SIZE - bits));
    }
  }

  static final class Counting extends Random {
    int draws;

    Counting() {
      super(1);
    }

    @Override
    protected int next(int bits) {
      draws++;
      return super.next(bits);
    }
  }

  @Test
  void aGeneratorGivesTheNumbersThatItWouldHave() {
    for (Supplier<Random> maker :
        List.<Supplier<Random>>of(() -> new Random(1), Xorshift::new, Counting::new)) {
      for (int drawn = 0; drawn < 2; drawn++) {
        Random random = maker.get();
        Random twin = maker.get();
        if (drawn == 1) {
          assertThat(random.nextGaussian()).isEqualTo(twin.nextGaussian());
        }
        undo(random, () -> IntStream.range(0, 3).forEach(time -> random.nextGaussian()));
        assertThat(List.of(random.nextGaussian(), random.nextLong()))
            .isEqualTo(List.of(twin.nextGaussian(), twin.nextLong()));
      }
    }
  }

  @Test
  void aSeedIsInTheChecksumUnlessTheClassHasAGeneratorOfItsOwn() {
    assertThat(checksumOf(new Random(1)))
        .isEqualTo(checksumOf(new Random(1)))
        .isNotEqualTo(checksumOf(new Random(2)));
    assertThat(checksumOf(new Xorshift())).isEqualTo(checksumOf(new Xorshift()));
  }

  @Test
  void theOtherGeneratorsAreRefused() {
    for (Object held :
        List.of(new SecureRandom(), ThreadLocalRandom.current(), new SplittableRandom(1))) {
      assertThatThrownBy(() -> undo(held, () -> {}))
          .hasMessageContainingAll("held is a", "LoopRandom");
    }
  }

  @Test
  void anEmulatorsMemoryGoesBackWithItsPositionLimitMarkAndOrder() {
    for (ByteBuffer memory :
        List.of(
            ByteBuffer.allocate(32),
            ByteBuffer.allocateDirect(32),
            ByteBuffer.allocate(40).slice(8, 32),
            ByteBuffer.allocateDirect(40).slice(8, 32))) {
      memory.put(30, (byte) 7).position(2).mark().position(5).limit(20);
      undo(memory, () -> memory.clear().order(ByteOrder.LITTLE_ENDIAN).putLong(24, -1).flip());

      assertThat(List.of(memory.position(), memory.limit(), memory.reset().position()))
          .containsExactly(5, 20, 2);
      assertThat(memory.clear().getLong(24)).isEqualTo(7 << 8);
      undo(memory, memory::mark);
      assertThatThrownBy(memory::reset).isInstanceOf(InvalidMarkException.class);
    }
  }

  @Test
  void soDoBuffersOfOtherTypes() {
    IntBuffer ints = ByteBuffer.allocate(8).asIntBuffer().put(3);
    FloatBuffer floats = ByteBuffer.allocateDirect(8).asFloatBuffer().put(3);
    undo(
        List.of(ints, floats),
        () -> {
          ints.put(4).put(0, 9);
          floats.put(4).put(0, 9);
        });
    assertThat(List.of(ints.get(), ints.get(0))).containsExactly(0, 3);
    assertThat(List.of(floats.get(), floats.get(0))).containsExactly(0f, 3f);
  }

  @Test
  void aReadOnlyBufferGoesBackWithOneThatCanWriteItsMemory() {
    ByteBuffer memory = ByteBuffer.allocateDirect(8);
    ByteBuffer view = memory.asReadOnlyBuffer();
    undo(List.of(memory, view), () -> memory.put((byte) (view.get() + 1)));
    assertThat(view.getLong()).isZero();
    assertCannotUndo(view, () -> memory.put((byte) 1), "read-only");
  }

  @Test
  void aMappedFileIsNeverWritten(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("save"), new byte[2]);
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      ByteBuffer mapped = channel.map(FileChannel.MapMode.READ_WRITE, 0, 2);
      undo(mapped, mapped::get);
      assertThat(mapped.position()).isZero();
      assertCannotUndo(mapped, () -> mapped.put((byte) 5), "mapped file");
      assertThat(mapped.get(0)).isEqualTo((byte) 5);
    }
  }

  private static List<String> outlineOf(Shape shape) {
    List<String> segments = new ArrayList<>();
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      double[] points = new double[6];
      segments.add(path.currentSegment(points) + Arrays.toString(points));
    }
    return segments;
  }

  @Test
  void aCurvedAreaHasItsOldSegments() {
    Random random = new Random(1);
    Area ground = new Area(new Ellipse2D.Double(0, 0, 100, 80));
    Runnable dig =
        () ->
            ground.subtract(
                new Area(new Ellipse2D.Double(random.nextInt(100), random.nextInt(80), 12, 12)));
    for (int time = 0; time < 40; time++) {
      List<String> before = outlineOf(ground);
      Object bounds = ground.getBounds2D();
      undo(ground, dig);
      assertThat(outlineOf(ground)).isEqualTo(before);
      assertThat(ground.getBounds2D()).isEqualTo(bounds);
      dig.run();
    }
  }
}
