package dev.loopsmith.runtime.rewind.format;

/**
 * Mixes a value into 16 bits. The tick goes in too, so a difference that one tick misses the next
 * finds.
 */
final class Hash implements Sink {
  private long state;

  void startFor(long tick) {
    state = 0;
    number(tick);
  }

  @Override
  public void number(long unsigned) {
    state = (state + unsigned + 1) * 0x9E3779B97F4A7C15L;
    state ^= state >>> 32;
  }

  @Override
  public void bits(long bits, int bytes) {
    number(bits);
  }

  @Override
  public void choice(int number, String name) {
    signed(name.hashCode());
  }

  int finish() {
    return (int) (finishWhole() >>> 48);
  }

  /** Returns all 64 bits. */
  long finishWhole() {
    number(0);
    return state;
  }
}
