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
@LoopConfig(
    timing = Timing.FRAME_SKIP,
    updatesPerSecond = Synthesizer.TICKS_PER_SECOND,
    maxLagMillis = Long.MAX_VALUE)
public final class Synthesizer {
  static final int TICKS_PER_SECOND = 60;

  private static final int SAMPLES_PER_TICK = Card.SAMPLES_PER_SECOND / TICKS_PER_SECOND;
  private static final int BUFFER_SAMPLES = 5 * SAMPLES_PER_TICK;
  private static final int[] SEMITONES = {0, 4, 7, 12, 7, 4};

  int underruns;
  private final Card card;
  private final ByteBuffer samples = ByteBuffer.allocate(2 * SAMPLES_PER_TICK);
  private long samplesMade;
  private double phase;

  Synthesizer(Card card) {
    this.card = card;
  }

  public static void main(String[] args) {
    Loop loop = new Synthesizer(Card.open()).builder().build();
    loop.time().after(Duration.ofSeconds(10), loop::stop);
    loop.run();
  }

  LoopBuilder<SynthesizerLoop> builder() {
    return SynthesizerLoop.builder(this).follow(this::nanosToReach);
  }

  /** Unlike a count of samples played, this stays right when sound is dropped or flushed. */
  private long nanosToReach() {
    long samplesToReach = samplesMade + BUFFER_SAMPLES - card.samplesQueued();
    return Math.round((double) samplesToReach * 1e9 / Card.SAMPLES_PER_SECOND);
  }

  @OnStart
  void fillTheBuffer() {
    card.write(new byte[2 * BUFFER_SAMPLES]);
  }

  @Update
  void play(Loop loop, LoopTime time) {
    double hertz = 220 * Math.pow(2, SEMITONES[(int) (time.tick() / 15 % SEMITONES.length)] / 12.0);
    samples.clear();
    while (samples.hasRemaining()) {
      phase += hertz / Card.SAMPLES_PER_SECOND;
      samples.putShort((short) (3000 * Math.sin(2 * Math.PI * phase)));
    }
    samplesMade += SAMPLES_PER_TICK;
    // After a fast-forward or a hitch, the ticks that are still owed would overfill the card.
    if (loop.speed() == 1 && card.samplesQueued() < BUFFER_SAMPLES * 3 / 2) {
      write();
    }
  }

  private void write() {
    if (card.samplesQueued() == 0) {
      // Bending the pace would take seconds to refill it, and crackle all the while.
      underruns++;
      fillTheBuffer();
    }
    card.write(samples.array());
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
