package dev.loopsmith.examples.audio;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnStart;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Locale;

/** Writes a tick's samples in each tick, and follows the card that plays them, for ten seconds. */
@LoopConfig(timing = Timing.FRAME_SKIP, updatesPerSecond = Synthesizer.TICKS_PER_SECOND)
public final class Synthesizer {
  static final int TICKS_PER_SECOND = 60;

  private static final int SAMPLES_PER_TICK = Card.SAMPLES_PER_SECOND / TICKS_PER_SECOND;
  private static final int TICKS_BUFFERED = 5;
  private static final int[] SEMITONES = {0, 4, 7, 12, 7, 4};

  int underruns;
  private final Card card;
  private final ByteBuffer samples = ByteBuffer.allocate(2 * SAMPLES_PER_TICK);
  private long written;
  private double phase;

  Synthesizer(Card card) {
    this.card = card;
  }

  public static void main(String[] args) {
    Loop loop = new Synthesizer(Card.open()).builder().build();
    loop.time().after(Duration.ofSeconds(10), loop::stop);
    loop.run();
  }

  /** The card's count includes the silence that it began with, so the game stays that far ahead. */
  LoopBuilder<SynthesizerLoop> builder() {
    return SynthesizerLoop.builder(this)
        .follow(() -> Math.round((double) card.samplesPlayed() * 1e9 / Card.SAMPLES_PER_SECOND));
  }

  @OnStart
  void fillTheBuffer() {
    for (int tick = 0; tick < TICKS_BUFFERED; tick++) {
      write();
    }
  }

  @Update
  void play(LoopTime time) {
    double hertz = 220 * Math.pow(2, SEMITONES[(int) (time.tick() / 15 % SEMITONES.length)] / 12.0);
    samples.clear();
    while (samples.hasRemaining()) {
      phase += hertz / Card.SAMPLES_PER_SECOND;
      samples.putShort((short) (3000 * Math.sin(2 * Math.PI * phase)));
    }
    underruns += card.samplesPlayed() >= written ? 1 : 0;
    write();
  }

  private void write() {
    card.write(samples.array());
    written += SAMPLES_PER_TICK;
  }

  @OnMetrics
  void report(LoopMetrics metrics) {
    System.out.printf(
        Locale.ROOT,
        "%.2f ticks a second, %d ms off the card, %d underruns%n",
        metrics.updatesPerSecond(),
        metrics.referenceOffset().toMillis(),
        underruns);
  }
}
