package dev.loopsmith.runtime.core.time;

/** A running sum that carries its rounding error forward, so that years of frames do not drift. */
final class Total {
  private double sum;
  private double error;

  void add(double amount) {
    double corrected = amount + error;
    double next = sum + corrected;
    error = corrected - (next - sum);
    sum = next;
  }

  double value() {
    return sum;
  }
}
