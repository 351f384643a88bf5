package dev.loopsmith.runtime.causes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.LogCapture;
import dev.loopsmith.runtime.LoopBuilder;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the check asks of a game's class loader, and what it makes of bad answers. */
class ReadingClassFilesTest {
  private static final List<String> CLASSES = List.of("", "Loop", "$Walker", "$Mood", "$Ending");

  @RegisterExtension final LogCapture log = new LogCapture();

  private static LoopBuilder<?> builderOf(Object guest) {
    return (LoopBuilder<?>) ((Supplier<?>) guest).get();
  }

  private static void playAndGoBack(GuestLoader loader) throws Exception {
    Object guest = loader.newGuest();
    try (Loop loop = Theatre.play(builderOf(guest).keepHistory(Duration.ofSeconds(1)), 2)) {
      int before = ((IntSupplier) guest).getAsInt();
      LoopSnapshot snapshot = loop.history().snapshot();
      loop.advance(20_000_000);
      assertThat(((IntSupplier) guest).getAsInt()).isEqualTo(before + 1);
      loop.history().restore(snapshot);
      loop.advance(0);
      assertThat(((IntSupplier) guest).getAsInt()).isEqualTo(before);
    }
  }

  private void assertSaidOnce(String suffix, UnaryOperator<byte[]> change, String reason)
      throws Exception {
    GuestLoader loader = new GuestLoader(suffix, change);
    playAndGoBack(loader);
    playAndGoBack(loader);

    assertThat(log.lines)
        .singleElement()
        .asString()
        .contains("could not be read", "causes.Guest" + suffix + ": " + reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Loop", "$Walker", "$Ending"})
  void aMissingFileIsNamedOnce(String suffix) throws Exception {
    assertSaidOnce(suffix, bytes -> null, "it has no class file");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Loop", "$Walker", "$Ending"})
  void aNewerFileIsNamedOnce(String suffix) throws Exception {
    assertSaidOnce(
        suffix,
        bytes -> {
          bytes[7] = 127;
          return bytes;
        },
        "it was compiled for a newer Java");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Loop", "$Walker", "$Ending"})
  void aFileThatIsCutShortIsNamedOnce(String suffix) throws Exception {
    assertSaidOnce(
        suffix, bytes -> Arrays.copyOf(bytes, bytes.length / 2), "its class file is damaged");
  }

  @Test
  @Tag("full")
  void noDamageStopsTheGame() {
    for (int seed = 0; seed < 1000; seed++) {
      long fixed = seed;
      GuestLoader loader =
          new GuestLoader(CLASSES.get(seed % CLASSES.size()), bytes -> damage(bytes, fixed));
      log.lines.clear();
      try {
        playAndGoBack(loader);
        assertThat(Theatre.verify(builderOf(loader.newGuest()), 3)).isEmpty();
      } catch (Exception | AssertionError failure) {
        throw new AssertionError("With the seed " + seed, failure);
      }
      assertThat(log.lines)
          .filteredOn(line -> line.contains("not be read"))
          .doesNotHaveDuplicates();
    }
  }

  private static byte[] damage(byte[] bytes, long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    for (int left = 1 + random.nextInt(4); left > 0; left--) {
      int at = random.nextInt(bytes.length);
      bytes[at] =
          (byte) (random.nextBoolean() ? random.nextInt() : bytes[at] ^ (1 << random.nextInt(8)));
    }
    return bytes;
  }

  @Test
  void aClassIsReadWithoutBeingLoaded() throws Exception {
    GuestLoader loader = new GuestLoader();

    assertThat(Theatre.verify(builderOf(loader.newGuest()), 3)).isEmpty();

    assertThat(log.lines).singleElement().asString().contains("Math.random() at Guest.java:");
    assertThat(loader.defined).isNotEmpty().noneMatch(name -> name.endsWith("Ending"));
  }

  @Test
  void onlyTheFirstRoomReadsAnything() throws Exception {
    GuestLoader loader = new GuestLoader();
    playAndGoBack(loader);
    assertThat(loader.lookUps).isPositive();

    loader.lookUps = 0;
    for (int room = 0; room < 100; room++) {
      playAndGoBack(loader);
    }

    assertThat(loader.lookUps).isZero();
  }

  @Test
  @Tag("full")
  void theLoaderCanGoOnceMemoryIsShort() throws Exception {
    long moreThanFits = Runtime.getRuntime().maxMemory() / Long.BYTES + 1;
    assumeTrue(moreThanFits < Integer.MAX_VALUE - Long.BYTES, "no array can fill this heap");
    WeakReference<GuestLoader> loader = afterPlaying();

    // A JVM clears all soft references before it gives up.
    assertThatExceptionOfType(OutOfMemoryError.class)
        .isThrownBy(() -> Arrays.fill(new long[(int) moreThanFits], 1));
    System.gc();

    assertThat(loader.get()).isNull();
  }

  private static WeakReference<GuestLoader> afterPlaying() throws Exception {
    GuestLoader loader = new GuestLoader();
    playAndGoBack(loader);
    Theatre.verify(builderOf(loader.newGuest()), 3);
    return new WeakReference<>(loader);
  }
}
