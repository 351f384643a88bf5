package dev.loopsmith.runtime.time;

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

  Total copy() {
    Total copy = new Total();
    copy.sum = sum;
    copy.error = error;
    return copy;
  }

  double value() {
    return sum;
  }
}
