package dev.loopsmith.examples.audio;

import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays 16-bit mono samples. */
interface Card {
  int SAMPLES_PER_SECOND = 48_000;

  void write(byte[] samples);

  /** Returns how many samples have been written and not yet played. */
  int samplesQueued();

  /** Opens the system's card, or if there is none, says so and returns a model of one. */
  static Card open() {
    AudioFormat format = new AudioFormat(SAMPLES_PER_SECOND, 16, 1, true, true);
    try {
      SourceDataLine line = AudioSystem.getSourceDataLine(format);
      // Room for a second, so that a write never blocks: the loop does the waiting.
      line.open(format, 2 * SAMPLES_PER_SECOND);
      line.start();
      return new Card() {
        @Override
        public void write(byte[] samples) {
          line.write(samples, 0, samples.length);
        }

        @Override
        public int samplesQueued() {
          return (line.getBufferSize() - line.available()) / format.getFrameSize();
        }
      };
    } catch (LineUnavailableException | IllegalArgumentException none) {
      System.out.println("There is no sound device, so this runs on a modelled card.");
      return new ModelledCard(System::nanoTime);
    }
  }
}
