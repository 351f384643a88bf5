package dev.loopsmith.examples.audio;

import dev.loopsmith.LoopClock;

/**
 * A card whose crystal is 0.5% fast, which reports every 23 ms, and which stops when it runs dry.
 */
final class ModelledCard implements Card {
  private static final double SAMPLES_PER_NANO = 1.005 * SAMPLES_PER_SECOND / 1e9;
  private static final long SAMPLES_PER_REPORT = 23 * SAMPLES_PER_SECOND / 1000;

  private final LoopClock clock;
  private long lookedAtNanos;
  private long written;
  private double played;

  ModelledCard(LoopClock clock) {
    this.clock = clock;
    lookedAtNanos = clock.nanoTime();
  }

  @Override
  public void write(byte[] samples) {
    play();
    written += samples.length / 2;
  }

  @Override
  public int samplesQueued() {
    play();
    long reported = (long) played / SAMPLES_PER_REPORT * SAMPLES_PER_REPORT;
    return played == (double) written ? 0 : (int) (written - reported);
  }

  private void play() {
    long now = clock.nanoTime();
    played = Math.min((double) written, played + (double) (now - lookedAtNanos) * SAMPLES_PER_NANO);
    lookedAtNanos = now;
  }
}
