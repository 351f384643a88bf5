package dev.loopsmith.examples.duel.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.ManualClock;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A peer that has the secret, and lies. The game here is not the duel. */
class FalsePeerTest {
  private static final Secret SECRET = new Secret("the secret of the tests");
  private static final int[] EXTREMES = {
    0, 1, 1000, 20_000, Integer.MAX_VALUE - 1, Integer.MAX_VALUE
  };

  @LoopConfig(name = "SumLoop")
  static final class Sum {
    long sum;

    @OnInput
    void add(Integer buttons) {
      sum += buttons;
    }

    @Update
    void update() {}
  }

  private final ArrayDeque<byte[]> incoming = new ArrayDeque<>();
  private final ManualClock clock = new ManualClock();
  private final Link link;
  private final Loop loop = SumLoop.builder(new Sum()).clock(clock).seed(1).rollback(8).build();
  private final Session session;
  private Report heard;
  private long sequence;
  private int sent;

  FalsePeerTest() {
    Wire wire =
        new Wire() {
          @Override
          public void send(byte[] datagram) {
            sent++;
            heard = Packet.parse(SECRET.open(datagram)).report();
          }

          @Override
          public byte[] receive() {
            return incoming.poll();
          }
        };
    link = new Link(wire, SECRET, new Terms(1, 0, 2, 8), 1);
    incoming.add(SECRET.seal(body(null)));
    assertThat(link.connect()).isTrue();
    session = new Session(link, loop, clock, (player, buttons) -> buttons);
    frame();
  }

  private byte[] body(Report report) {
    return new Packet(2, 1, sequence++, new Terms(2, 0, 2, 8), report).toBytes();
  }

  private void frame() {
    clock.advance(16_666_667);
    session.exchange(() -> (int) sequence % 256);
    loop.poll();
  }

  /** Takes all that was heard as true, and sends the checksums back as its own. */
  private Report obliging(int inputsHad, int agreed, int checksums) {
    long[] same = new long[Math.min(checksums, (int) heard.checksumsEnd() - heard.agreed())];
    Arrays.setAll(same, i -> loop.rollback().checksum((long) heard.agreed() + i));
    byte[] inputs = {(byte) sequence, (byte) ~sequence};
    return new Report(
        Report.Status.PLAYING,
        sequence,
        -1,
        heard.tick(),
        0,
        inputsHad,
        agreed,
        heard.inputsHad(),
        inputs,
        heard.agreed(),
        same);
  }

  @ParameterizedTest
  @ValueSource(strings = {"inputs", "checksums", "its own checksums"})
  void oneThatWithholdsSomethingIsCutOff(String withheld) {
    for (int i = 0; i < 3000 && session.end() == null; i++) {
      Report report =
          obliging(
              withheld.equals("inputs") ? 0 : (int) heard.inputsEnd(),
              withheld.equals("checksums") ? 0 : (int) heard.checksumsEnd(),
              withheld.equals("its own checksums") ? 0 : Report.MOST_CHECKSUMS);
      incoming.add(SECRET.seal(body(report)));
      frame();
    }
    assertThat(session.end()).isEqualTo(Session.End.SILENCE);
    assertThat(link.drops().malformed()).isPositive();
    assertThat(loop.time().tick()).isLessThan(600);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void nonsenseWithAValidMacThrowsNothingAndTheGameGoesOn(long seed) {
    Random random = new Random(seed);
    for (int i = 0; i < 2000; i++) {
      Report truth =
          obliging((int) heard.inputsEnd(), (int) heard.checksumsEnd(), Report.MOST_CHECKSUMS);
      incoming.add(SECRET.seal(body(truth)));
      for (int lies = 0; lies < 10; lies++) {
        byte[] inputs = new byte[random.nextInt(random.nextBoolean() ? 4 : Report.MOST_INPUTS)];
        random.nextBytes(inputs);
        // A wrong checksum or another status would rightly end the game.
        Report lie =
            new Report(
                Report.Status.PLAYING,
                random.nextLong() >>> random.nextInt(1, 64),
                random.nextLong() >>> random.nextInt(1, 64),
                near(truth.tick(), random),
                random.nextInt(),
                near(truth.inputsHad(), random),
                near(truth.agreed(), random),
                near(truth.firstInput(), random),
                inputs,
                near(truth.firstChecksum(), random),
                new long[0]);
        byte[] body = body(lie);
        incoming.add(
            SECRET.seal(random.nextInt(8) == 0 ? Arrays.copyOf(body, random.nextInt(1300)) : body));
      }
      frame();
      assertThat(heard.inputs().length).isLessThanOrEqualTo(2 * link.terms.reach());
      assertThat((long) heard.inputsHad())
          .isLessThanOrEqualTo(loop.time().tick() + 2L * link.terms.reach());
    }
    assertThat(session.end()).isNull();
    assertThat(session.agreedTicks()).isGreaterThan(1500);
    assertThat(link.drops().malformed()).isBetween(10_000L, 19_900L);
  }

  @Test
  void eachPacketHoldsAllTheInputsThatAreNotAcknowledged() {
    byte[] before = heard.inputs();
    for (int i = 0; i < 20; i++) {
      sequence++;
      frame();
      assertThat(heard.firstInput()).isZero();
      assertThat(heard.inputs()).startsWith(before);
      before = heard.inputs();
    }
    assertThat(loop.time().tick()).as("ticks run with no input from the peer").isEqualTo(8);
    assertThat(before).as("the window, the next tick and the delay").hasSize(8 + 1 + 2);
    incoming.add(SECRET.seal(body(obliging(5, 0, 0))));
    frame();
    assertThat(heard.firstInput()).isEqualTo(5);
    assertThat(heard.inputs()).startsWith(Arrays.copyOfRange(before, 5, before.length));
  }

  @Test
  void malformedPacketsAreCountedGetNoAnswerAndDoNotBreakTheSilence() {
    byte[] whole = body(obliging(0, 0, 0));
    int sentBefore = sent;
    int frames = 0;
    for (; session.end() == null; frames++) {
      assertThat(frames).isLessThan(400);
      incoming.add(SECRET.seal(Arrays.copyOf(whole, whole.length - 1)));
      incoming.add(SECRET.seal(Arrays.copyOf(whole, whole.length + 1)));
      incoming.add(SECRET.seal(body(obliging(1000, 0, 0))));
      frame();
    }
    assertThat(session.end()).isEqualTo(Session.End.SILENCE);
    assertThat(link.drops().malformed()).isEqualTo(3L * frames);
    assertThat(sent - sentBefore).as("one for each frame but the last").isEqualTo(frames - 1);
  }

  @Test
  void aMismatchInATickThatIsNotFinalIsNotBelieved() {
    Report lie =
        new Report(Report.Status.MISMATCH, 0, -1, 0, 0, 0, 0, 0, new byte[0], 0, new long[0]);
    incoming.add(SECRET.seal(body(lie)));
    frame();
    assertThat(session.end()).isNull();
    assertThat(link.drops().malformed()).isOne();
  }

  private static int near(int truth, Random random) {
    return random.nextInt(6) == 0
        ? EXTREMES[random.nextInt(EXTREMES.length)]
        : Math.max(0, truth + random.nextInt(-4, 2));
  }
}
