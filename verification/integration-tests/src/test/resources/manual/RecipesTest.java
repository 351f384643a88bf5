import static org.junit.jupiter.api.Assertions.*;

import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compiled with the manual's recipes, and run on a manual clock: a test for each recipe. */
class RecipesTest {
  static final long MILLI = 1_000_000;
  static final long SECOND = 1_000_000_000;

  @Test
  void theEmulator() {
    for (double crystal : new double[] {0.995, 1.005}) {
      assertAll(
          "on a card at " + crystal,
          () -> new Console(crystal).keepsTheCardFed(),
          () -> new Console(crystal).playsOnAfterAnotherSpeed(2, 0.2),
          () -> new Console(crystal).playsOnAfterAnotherSpeed(8, 10),
          () -> new Console(crystal).playsOnAfterAnotherSpeed(100, 1),
          () -> new Console(crystal).playsOnAfterAnotherSpeed(0.5, 10),
          () -> new Console(crystal).playsOnAfterAPause(),
          () -> new Console(crystal).playsOnAfterAStall(),
          () -> new Console(crystal).playsOnAFlushedLine(),
          () -> new Console(crystal).playsOnANewLine());
    }
  }

  @Test
  void theRhythmGame() {
    assertAll(
        () -> new Stage(0.03).isInStepFromTheFirstBeat(),
        () -> new Stage(0.21).isInStepFromTheFirstBeat(),
        () -> new Stage(0.21).judgesTapsThroughAHitch(),
        () -> new Stage(0.21).keepsToASlowSongThatReportsInSteps(),
        () -> new Stage(0.21).goesOnWhenTheSongRestarts(),
        () -> new Stage(0.21).goesOnWhenTheSongLoops(),
        () -> new Stage(0.21).takesInputsWhenTheSongHasEnded(),
        () -> new Stage(0.21).goesOnAfterAPause());
  }

  @Test
  void theClient() {
    for (int seed = 0; seed < 10; seed++) {
      assertAll(
          "with seed " + seed,
          new Network(seed, 40, 60, 0)::deliversEveryMoveInTime,
          new Network(seed, 40, 60, 400)::deliversEveryMoveInTime,
          new Network(seed, 40, 100, 0)::deliversEveryMoveInTime);
    }
  }

  /** A loop that is polled in steps of at most a millisecond, while the world around it moves. */
  abstract static class Bench {
    final ManualClock clock = new ManualClock();
    Loop loop;

    abstract void worldMoves(long nanos);

    void afterPoll(boolean ticked) {}

    void play(double seconds) {
      long end = clock.nanoTime() + Math.round(seconds * 1e9);
      while (clock.nanoTime() < end) {
        long tick = loop.time().tick();
        long waitNanos = loop.poll();
        afterPoll(loop.time().tick() != tick);
        pass(Math.min(Math.min(waitNanos, MILLI), end - clock.nanoTime()));
      }
    }

    void pass(long nanos) {
      clock.advance(nanos);
      worldMoves(nanos);
    }
  }

  /** Reports every 23 ms, and stops when it is dry. */
  static class Card implements Emulator.Line {
    long written;
    double played;
    long dryNanos;

    @Override
    public int queued() {
      return played == written ? 0 : (int) (written - (long) played / 1104 * 1104);
    }

    @Override
    public void write(short[] samples) {
      written += samples.length;
    }
  }

  static class Console extends Bench {
    final Emulator emulator = new Emulator();
    final double crystal;
    Card card = new Card();

    Console(double crystal) {
      this.crystal = crystal;
      emulator.line = card;
      loop = emulator.following().clock(clock).build();
      playsOn(10);
    }

    @Override
    void worldMoves(long nanos) {
      card.played = Math.min(card.written, card.played + nanos * crystal * 48_000 / 1e9);
      card.dryNanos += card.played == card.written ? nanos : 0;
    }

    /** After two frames, there is sound with no gap, the card's pace, and little delay. */
    void playsOn(double seconds) {
      play(0.035);
      card.dryNanos = 0;
      double from = loop.time().seconds();
      play(seconds);
      assertEquals(0, card.dryNanos, "nanoseconds of underrun");
      assertEquals(seconds * crystal, loop.time().seconds() - from, 0.08, "seconds played");
      assertEquals(0.06, (card.written - card.played) / 48_000, 0.03, "seconds queued");
    }

    void keepsTheCardFed() {
      playsOn(600);
    }

    void playsOnAfterAnotherSpeed(double speed, double seconds) {
      double from = loop.time().seconds();
      loop.setSpeed(speed);
      play(seconds);
      assertEquals(speed * seconds, loop.time().seconds() - from, speed * 0.035);
      loop.setSpeed(1);
      playsOn(10);
    }

    void playsOnAfterAPause() {
      loop.pause();
      play(60);
      loop.resume();
      playsOn(10);
    }

    void playsOnAfterAStall() {
      pass(200 * MILLI);
      playsOn(10);
      pass(5 * SECOND);
      playsOn(10);
    }

    void playsOnAFlushedLine() {
      card.written = (long) card.played;
      card.played = card.written;
      playsOn(10);
    }

    void playsOnANewLine() {
      card = new Card();
      emulator.line = card;
      playsOn(10);
    }
  }

  static class Stage extends Bench implements Rhythm.Song {
    final Rhythm rhythm;
    final double latency;
    boolean playing;
    boolean loops;
    double crystal = 1;
    long reportNanos = 1000;
    long lengthNanos = 600 * SECOND;

    /** Negative while the line is starting. */
    double position;

    /** How far the notes may be from what is heard, once the first beat has been. */
    double tolerance = 0.002;

    int framesInStep;

    Stage(double latency) {
      this.latency = latency;
      rhythm = new Rhythm(this, latency);
      loop = RhythmLoop.builder(rhythm).clock(clock).build();
      play(3.007);
      startTheSong();
    }

    void startTheSong() {
      position = -60 * MILLI;
      playing = true;
    }

    @Override
    public long nanos() {
      return (long) Math.max(0, position) / reportNanos * reportNanos;
    }

    @Override
    public boolean isPlaying() {
      return playing;
    }

    double heard() {
      return position / 1e9 - latency;
    }

    @Override
    void worldMoves(long nanos) {
      position += playing ? nanos * crystal : 0;
      if (position >= lengthNanos) {
        position = loops ? position - lengthNanos : lengthNanos;
        playing = loops;
      }
    }

    @Override
    void afterPoll(boolean ticked) {
      if (ticked && playing && heard() > 0.004) {
        assertEquals(heard(), rhythm.heardSeconds(loop.time()), tolerance, "the notes");
        framesInStep++;
      }
    }

    void playUntil(double heardSeconds) {
      play((heardSeconds - heard()) / crystal);
    }

    /** Taps each of these beats up to 20 ms off, and expects to be told by how much. */
    void taps(int firstBeat, int beats, double within) {
      for (int beat = firstBeat; beat < firstBeat + beats; beat++) {
        double off = (beat * 7 % 41 - 20) / 1000.0;
        playUntil(beat * Rhythm.BEAT_SECONDS + off);
        tapIsJudged(off, within);
      }
    }

    void tapIsJudged(double off, double within) {
      rhythm.errorSeconds = Double.NaN;
      rhythm.tap(loop);
      play(0.02);
      assertEquals(off, rhythm.errorSeconds, within, "a tap");
    }

    void isInStepFromTheFirstBeat() {
      taps(0, 41, 0.001);
      assertEquals(20 * 60, framesInStep, 3);
    }

    void judgesTapsThroughAHitch() {
      playUntil(2 - 0.112);
      pass(112 * MILLI);
      rhythm.errorSeconds = Double.NaN;
      rhythm.tap(loop);
      pass(200 * MILLI);
      play(0.001);
      assertEquals(0, rhythm.errorSeconds, 0.001);
      taps(5, 10, 0.001);
    }

    void keepsToASlowSongThatReportsInSteps() {
      crystal = 0.99;
      reportNanos = 10 * MILLI;
      tolerance = 0.01;
      taps(0, 400, 0.0101);
    }

    void goesOnWhenTheSongRestarts() {
      taps(0, 20, 0.001);
      startTheSong();
      taps(0, 20, 0.001);
      position = 0;
      taps(0, 20, 0.001);
      assertEquals(clock.nanoTime() / 1e9, loop.time().seconds(), 0.06);
    }

    void goesOnWhenTheSongLoops() {
      loops = true;
      lengthNanos = 4 * SECOND;
      for (int lap = 0; lap < 5; lap++) {
        taps(0, 8, 0.001);
        play((lengthNanos - position) / 1e9 + 0.001);
      }
      assertEquals(clock.nanoTime() / 1e9, loop.time().seconds(), 0.1);
    }

    /** The tap stands for Esc: any input needs a tick. */
    void takesInputsWhenTheSongHasEnded() {
      lengthNanos = 4 * SECOND;
      play(30);
      assertFalse(playing);
      tapIsJudged(-latency, 0.001);
      assertEquals(clock.nanoTime() / 1e9, loop.time().seconds(), 0.02);
      startTheSong();
      taps(0, 8, 0.001);
    }

    void goesOnAfterAPause() {
      taps(0, 10, 0.001);
      loop.pause();
      playing = false;
      play(60);
      loop.resume();
      playing = true;
      // The first frames come before the new cue, and still have the song to a frame.
      tolerance = 0.017;
      play(0.04);
      tolerance = 0.002;
      taps(10, 10, 0.001);
    }
  }

  @LoopConfig(name = "RecipeRoomLoop", updatesPerSecond = 20, maxLagMillis = Long.MAX_VALUE)
  static class Room {
    record Move(long tick) {}

    int moves;
    int lateMoves;

    @OnInput
    void apply(Move move, LoopTime time) {
      moves++;
      lateMoves += time.tick() == move.tick() ? 0 : 1;
    }
  }

  /** The manual's client and a server that has run for an hour, with packets between them. */
  static class Network extends Bench {
    record Packet(long arrival, Runnable delivery) {}

    final PriorityQueue<Packet> wire = new PriorityQueue<>(Comparator.comparingLong(Packet::arrival));
    final Client client = new Client();
    final Room room = new Room();
    final Loop server = RecipeRoomLoop.builder(room).firstTick(72_000).clock(clock).build();
    final Random random;
    final long leastMillis;
    final long mostMillis;
    final long startUpMillis;

    Network(int seed, long leastMillis, long mostMillis, long startUpMillis) {
      random = new Random(seed);
      this.leastMillis = leastMillis;
      this.mostMillis = mostMillis;
      this.startUpMillis = startUpMillis;
    }

    void carry(Runnable delivery) {
      long delay = random.nextLong(leastMillis * MILLI, mostMillis * MILLI);
      wire.add(new Packet(clock.nanoTime() + delay, delivery));
    }

    void askTheTime() {
      long askedAt = clock.nanoTime();
      carry(
          () -> {
            long serverNanos = 3600 * SECOND + clock.nanoTime();
            carry(() -> client.hear(serverNanos, askedAt, clock.nanoTime()));
          });
    }

    @Override
    void worldMoves(long nanos) {
      server.poll();
      while (!wire.isEmpty() && wire.peek().arrival() <= clock.nanoTime()) {
        wire.remove().delivery().run();
      }
    }

    void idle(long millis) {
      for (long milli = 0; milli < millis; milli++) {
        pass(MILLI);
      }
    }

    void deliversEveryMoveInTime() {
      server.poll();
      askTheTime();
      idle(2 * mostMillis + 2 + random.nextInt(50));
      client.sendMove =
          tick -> {
            askTheTime();
            carry(() -> server.sendAt(tick, new Room.Move(tick)));
          };
      loop = client.following(clock).clock(clock).build();
      idle(startUpMillis);
      play(20);
      assertEquals(0, room.lateMoves, "late moves");
      // All but the wait at the start, and the lead at the end.
      assertEquals((20_000 - 500 + startUpMillis - 150) / 50, room.moves, 2, "moves");
    }
  }
}
