package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.loopsmith.InputCodec;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.KeyChange;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class InputCodecTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final List<Object> SAMPLES =
      List.of(
          "héllo",
          new KeyChange(40, true),
          new Bid(3),
          new Bough("a", List.of(new Bough(null, List.of()), new Bough("b", null))),
          new long[][] {{1, Long.MIN_VALUE}, null, {}});

  private final InputCodec codec = codecOf(builder -> builder);

  record Bid(int amount) {
    Bid {
      if (amount < 0) {
        throw new AssertionError("negative");
      } else if (amount > 50) {
        throw new IllegalStateException("too much");
      }
    }
  }

  record Bough(String name, List<Bough> boughs) {}

  @LoopConfig(name = "PostboxLoop")
  static final class Postbox {
    @OnInput
    void word(String word) {}

    @OnInput
    void key(KeyChange key) {}

    @OnInput
    void bid(Bid bid) {}

    @OnInput
    void bough(Bough bough) {}

    @OnInput
    void grid(long[][] grid) {}

    @Update
    void update() {}
  }

  private static InputCodec codecOf(UnaryOperator<LoopBuilder<PostboxLoop>> options) {
    try (Loop loop = options.apply(PostboxLoop.builder(new Postbox()).rollback(2)).build()) {
      return loop.rollback().codec();
    }
  }

  private void assertRefused(byte[] bytes, String why) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> codec.decode(bytes))
        .withMessageContaining(why);
  }

  @Test
  void makesEachInputAgainOfFewBytes() {
    for (Object input : SAMPLES) {
      assertThat(codec.decode(codec.encode(input))).isEqualTo(input).isNotSameAs(input);
    }
    assertThat(codec.encode(new KeyChange(40, true))).hasSize(4);
  }

  @Test
  void encodesOnlyWhatAHookTakesAndARecordingHolds() {
    assertThat(codec.takes(1)).isFalse();
    assertThatIllegalArgumentException().isThrownBy(() -> codec.encode(1));
    assertThatIllegalArgumentException().isThrownBy(() -> codec.encode("a".repeat(300_000)));
  }

  @Test
  void refusesAllButExactlyOneInput() {
    for (Object input : SAMPLES) {
      byte[] bytes = codec.encode(input);
      assertRefused(Arrays.copyOf(bytes, bytes.length + 1), "more follows");
      assertRefused(new byte[] {bytes[0], 0}, "null");
      for (int length = 0; length < bytes.length; length++) {
        assertRefused(Arrays.copyOf(bytes, length), "no input of PostboxLoop");
      }
    }
    byte bid = codec.encode(new Bid(0))[0];
    assertRefused(new byte[] {bid, 1, 1}, "negative");
    assertRefused(new byte[] {bid, 1, 120}, "too much");
  }

  @Test
  void theSignatureIsOfWhatPeersMustShare() {
    assertThat(codecOf(builder -> builder.seed(5).rollback(9).framesPerSecond(30)).signature())
        .isEqualTo(codec.signature());
    assertThat(
            List.of(
                codec,
                codecOf(builder -> builder.updatesPerSecond(30)),
                codecOf(builder -> builder.firstTick(1)),
                codecOf(builder -> builder.unhashed(Bid.class))))
        .map(InputCodec::signature)
        .doesNotHaveDuplicates();
  }

  @Test
  void nestedCountsThatPromiseTooMuchMakeNothing() {
    byte[] bytes = new byte[100_000];
    bytes[0] = codec.encode(new Bough(null, null))[0];
    // A bough with no name and 65,535 boughs, of which the first is the same.
    byte[] level = {1, 0, (byte) 0x80, (byte) 0x80, 4};
    for (int depth = 0; depth < 30; depth++) {
      System.arraycopy(level, 0, bytes, 1 + depth * level.length, level.length);
    }
    assertRefused(bytes, "no input");
    assertThat(allocatedToDecode(bytes)).isLessThan(50_000);

    byte grid = codec.encode(new long[0][])[0];
    byte[] huge = {grid, 2, -1, -1, -1, -1, 7};
    assertRefused(huge, "out of range");
    assertThat(allocatedToDecode(huge)).isLessThan(50_000);
  }

  @Test
  void anyBytesAreAnInputOrRefusedWithinABoundOfMemory() {
    Random random = new Random(29);
    int decoded = 0;
    for (int round = 0; round < 3000; round++) {
      byte[] bytes = codec.encode(SAMPLES.get(random.nextInt(SAMPLES.size())));
      if (round % 3 == 0) {
        byte type = bytes[0];
        bytes = new byte[1 + random.nextInt(200)];
        random.nextBytes(bytes);
        bytes[0] = type;
      }
      for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(round % 2 == 0 ? 4 : 256);
      }
      // This first call also loads whatever classes the bytes need.
      Object input = decodeOrNull(bytes);
      if (input != null) {
        decoded++;
        assertThat(codec.decode(codec.encode(input))).isEqualTo(input);
      }
      assertThat(allocatedToDecode(bytes)).isLessThan(50_000 + 500L * bytes.length);
    }
    assertThat(decoded).isBetween(100, 2900);
  }

  private Object decodeOrNull(byte[] bytes) {
    try {
      return codec.decode(bytes);
    } catch (IllegalArgumentException refused) {
      return null;
    }
  }

  private long allocatedToDecode(byte[] bytes) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    decodeOrNull(bytes);
    return THREADS.getCurrentThreadAllocatedBytes() - before;
  }
}
