package dev.loopsmith.examples.duel.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class PacketTest {
  private static Packet packet(int inputs, int checksums) {
    Report report =
        new Report(
            Report.Status.PLAYING, 1, 2, 3, 4, 5, 6, 7, new byte[inputs], 8, new long[checksums]);
    return new Packet(9, 10, 11, new Terms(1, 12, 2, 8), report);
  }

  @Test
  void theLargestFitsIn1200Bytes() {
    byte[] largest = packet(Report.MOST_INPUTS, Report.MOST_CHECKSUMS).toBytes();
    assertThat(largest.length + Secret.MAC_BYTES).isLessThanOrEqualTo(1200);
    assertThat(Packet.parse(largest)).isNotNull();
  }

  @Test
  void anyBytesAreRefusedOrAreExactlyOnePacket() {
    Random random = new Random(1);
    int parsed = 0;
    for (int i = 0; i < 100_000; i++) {
      byte[] bytes = packet(random.nextInt(20), random.nextInt(5)).toBytes();
      switch (random.nextInt(8)) {
        case 0 -> random.nextBytes(bytes);
        case 1 -> bytes = Arrays.copyOf(bytes, random.nextInt(bytes.length));
        case 2 -> bytes = Arrays.copyOf(bytes, random.nextInt(1200));
        default -> {}
      }
      for (int changes = random.nextInt(4); changes > 0 && bytes.length > 0; changes--) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      }
      Packet packet = Packet.parse(bytes);
      if (packet != null) {
        parsed++;
        assertThat(packet.toBytes()).isEqualTo(bytes);
      }
    }
    assertThat(parsed).isBetween(20_000, 80_000);
  }

  @Test
  void aSequenceNumberIsNewOnceAndOnlyWithinTheLast64() {
    Random random = new Random(1);
    Sequences sequences = new Sequences();
    TreeSet<Long> added = new TreeSet<>(List.of(0L));
    sequences.add(0);
    for (int i = 0; i < 20_000; i++) {
      long sequence = Math.max(0, added.last() + random.nextInt(-70, i % 50 == 0 ? 200 : 5));
      boolean isNew = !added.contains(sequence) && sequence > added.last() - 64;
      assertThat(sequences.isNew(sequence)).isEqualTo(isNew);
      if (isNew) {
        sequences.add(sequence);
        added.add(sequence);
      }
    }
  }
}
