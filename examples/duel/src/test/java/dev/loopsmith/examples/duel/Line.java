package dev.loopsmith.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.runtime.ManualClock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;

/** A seeded model of one direction of a network. */
final class Line {
  @SuppressWarnings("ArrayRecordComponent") // Flights are never compared for equality.
  private record Flight(long arrival, long number, byte[] datagram) {}

  final List<byte[]> sent = new ArrayList<>();
  int delayMillis;
  int jitterMillis;
  double loss;
  double duplicates;
  boolean down;

  private final ManualClock clock;
  private final Random random;
  private final PriorityQueue<Flight> flights =
      new PriorityQueue<>(
          Comparator.comparingLong(Flight::arrival).thenComparingLong(Flight::number));
  private long count;

  Line(ManualClock clock, long seed) {
    this.clock = clock;
    random = new Random(seed);
  }

  void send(byte[] datagram) {
    assertThat(datagram.length).isLessThanOrEqualTo(1200);
    sent.add(datagram);
    for (int copies = random.nextDouble() < duplicates ? 2 : 1; copies > 0; copies--) {
      if (!down && random.nextDouble() >= loss) {
        long millis = (long) delayMillis + random.nextInt(-jitterMillis, jitterMillis + 1);
        flights.add(new Flight(clock.nanoTime() + millis * 1_000_000, count++, datagram));
      }
    }
  }

  void inject(byte[] datagram) {
    flights.add(new Flight(clock.nanoTime(), count++, datagram));
  }

  byte[] receive() {
    return flights.isEmpty() || flights.peek().arrival() > clock.nanoTime()
        ? null
        : flights.poll().datagram();
  }
}
