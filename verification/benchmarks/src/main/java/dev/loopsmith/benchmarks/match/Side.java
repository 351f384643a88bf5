package dev.loopsmith.benchmarks.match;

import dev.loopsmith.Loop;
import dev.loopsmith.match.Match;
import dev.loopsmith.match.MatchState;
import dev.loopsmith.runtime.ManualClock;

/** A player whose frames the benchmark runs. */
final class Side {
  final Match match;
  private final ManualClock clock = new ManualClock();
  private final Loop loop;
  private final Racers.Fingers fingers;

  Side(Match match, long seed) {
    this.match = match;
    loop = match.build(RacersLoop.builder(new Racers()).clock(clock));
    fingers = new Racers.Fingers(seed);
  }

  void frame(long elapsedNanos) {
    if (match.state() == MatchState.PLAYING) {
      fingers.play(loop);
    }
    clock.advance(elapsedNanos);
    loop.advance(elapsedNanos);
  }

  /** The figures of a match that has ended, or never began, would look too good. */
  void checkIsInMatch() {
    if (match.state() == MatchState.WAITING || match.state() == MatchState.ENDED) {
      throw new IllegalStateException("A player is " + match.state() + ": " + match.ending());
    }
  }
}
