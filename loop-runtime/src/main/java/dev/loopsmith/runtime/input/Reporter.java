package dev.loopsmith.runtime.input;

import dev.loopsmith.runtime.core.frame.Play;
import java.util.List;

/**
 * Turns one feed's devices into a tick's inputs, on the loop's thread.
 *
 * <p>What the player has done is the difference from what was last told, which never goes back. So
 * whatever is outside the game's state hears of each release, and nothing hears of a press twice.
 * What the saved game believes does go back, and is then put right.
 */
final class Reporter {
  private final Play play;
  private final Hands hands;
  private final PointerReporter pointer;
  private final boolean sendsKeys;
  private final boolean takesQuiet;
  private final boolean takesAnything;

  private Devices told = Devices.AT_REST;
  private long knownUpsets;

  /** Whether no release is waiting for its turn. */
  private boolean settled = true;

  Reporter(Play play, boolean sendsKeys) {
    this.play = play;
    this.sendsKeys = sendsKeys;
    hands = Hands.of(play);
    pointer = new PointerReporter(hands.suspects, this::sayQuietly);
    takesQuiet = play.takes(new QuietChange(null, null));
    takesAnything = play.takes(new Object());
  }

  /** Adds the inputs that bring the game up to these devices. */
  void tell(Devices next, List<Object> inputs) {
    hands.suspects.beginTick(play.position.tick());
    Object reported = play.played.reported().of(this);
    Devices believed = reported == null ? Devices.AT_REST : (Devices) reported;
    boolean isUpset = knownUpsets != hands.upsets();
    if (!isUpset && settled && told == next) {
      return;
    }
    knownUpsets = hands.upsets();
    if (isUpset) {
      sayWhichKeysAreHeld(believed, next, inputs);
    }
    PointerChange caughtUp = pointer.catchUp(believed.pointer(), next.buttons(), isUpset, inputs);
    int first = inputs.size();
    Devices nowBelieved = believed == told ? next : releaseStaleKeys(believed, next, inputs);
    noteKeys(inputs, first, true);
    first = inputs.size();
    told.keyChangesTo(next, sendsKeys, inputs);
    noteKeys(inputs, first, false);
    nowBelieved = nowBelieved.withPointer(pointer.tell(caughtUp, next.pointer(), inputs));
    settled = nowBelieved == next || (told == next && !hands.suspects.isAnyPostponed());
    told = next;
    if (nowBelieved != believed) {
      play.played.setReported(play.played.reported().with(this, nowBelieved));
    }
  }

  private void noteKeys(List<Object> inputs, int first, boolean areMadeUp) {
    for (int i = first; i < inputs.size(); i++) {
      Object input = inputs.get(i);
      boolean isLocated = input instanceof LocatedKeyChange;
      int code = isLocated ? ((LocatedKeyChange) input).code() : ((KeyChange) input).code();
      if (isLocated ? ((LocatedKeyChange) input).down() : ((KeyChange) input).down()) {
        hands.suspects.pressed(code);
      } else {
        hands.suspects.released(code, input, areMadeUp);
      }
    }
  }

  /** These come first, so that an input state finds no news in the releases that hooks get. */
  private void sayWhichKeysAreHeld(Devices believed, Devices next, List<Object> inputs) {
    believed.down().forEachNotIn(told.down(), code -> sayQuietly(code, false, inputs));
    for (int code : told.down().toArray()) {
      if (next.down().has(code)) {
        sayQuietly(code, true, inputs);
      }
    }
  }

  private void sayQuietly(int code, boolean down, List<Object> inputs) {
    sayQuietly(new QuietChange(new KeyChange(code, down), null), inputs);
  }

  /** A hook that takes any object has not asked for these. */
  private void sayQuietly(QuietChange change, List<Object> inputs) {
    if (takesQuiet && (!takesAnything || hands.hasInputState())) {
      inputs.add(change);
    }
  }

  /** Releases the keys that only the saved game has down, and returns what it will then believe. */
  private Devices releaseStaleKeys(Devices believed, Devices next, List<Object> inputs) {
    Devices released = told;
    Devices nowBelieved = next;
    for (int code : believed.down().toArray()) {
      if (!told.down().has(code) && !hands.suspects.allows(code)) {
        released = released.withKeyOf(believed, code);
        nowBelieved = nowBelieved.withKeyOf(believed, code);
      }
    }
    believed.releasesTo(released, sendsKeys, inputs);
    return nowBelieved;
  }
}
