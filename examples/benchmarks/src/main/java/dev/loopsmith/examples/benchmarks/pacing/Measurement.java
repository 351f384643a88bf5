package dev.loopsmith.examples.benchmarks.pacing;

import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.zip.DataFormatException;
import org.HdrHistogram.Histogram;

/** What one trial measured, or several together. Durations are nanoseconds. */
final class Measurement {
  private static final long LONGEST_NANOS = 600_000_000_000L;

  final Histogram errors = new Histogram(LONGEST_NANOS, 3);
  final Histogram neighbourLateness = new Histogram(LONGEST_NANOS, 3);
  long wallNanos;
  long waitCpuNanos;

  double rate() {
    return (double) errors.getTotalCount() * 1e9 / (double) wallNanos;
  }

  double waitCpuPercent() {
    return 100.0 * (double) waitCpuNanos / (double) wallNanos;
  }

  double errorMicros(double percentile) {
    return (double) errors.getValueAtPercentile(percentile) / 1000;
  }

  double neighbourMicros(double percentile) {
    return (double) neighbourLateness.getValueAtPercentile(percentile) / 1000;
  }

  /** Returns one line, to carry the measurement out of its JVM. */
  String encode() {
    return wallNanos + " " + waitCpuNanos + " " + encode(errors) + " " + encode(neighbourLateness);
  }

  private static String encode(Histogram histogram) {
    ByteBuffer buffer = ByteBuffer.allocate(histogram.getNeededByteBufferCapacity());
    int length = histogram.encodeIntoCompressedByteBuffer(buffer);
    byte[] bytes = new byte[length];
    buffer.get(0, bytes);
    return Base64.getEncoder().encodeToString(bytes);
  }

  void addEncoded(String line) throws DataFormatException {
    String[] fields = line.split(" ", -1);
    wallNanos += Long.parseLong(fields[0]);
    waitCpuNanos += Long.parseLong(fields[1]);
    errors.add(decode(fields[2]));
    neighbourLateness.add(decode(fields[3]));
  }

  private static Histogram decode(String text) throws DataFormatException {
    return Histogram.decodeFromCompressedByteBuffer(
        ByteBuffer.wrap(Base64.getDecoder().decode(text)), 0);
  }
}
