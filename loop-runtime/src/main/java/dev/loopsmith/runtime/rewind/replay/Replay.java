package dev.loopsmith.runtime.rewind.replay;

import dev.loopsmith.ReplayException;
import dev.loopsmith.runtime.core.control.Inputs;
import dev.loopsmith.runtime.core.frame.Hooks;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.frame.Settings;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.rewind.format.Event;
import dev.loopsmith.runtime.rewind.format.GameTypes;
import dev.loopsmith.runtime.rewind.format.Header;
import dev.loopsmith.runtime.rewind.format.RecordingReader;
import dev.loopsmith.runtime.rewind.journal.Journal;
import dev.loopsmith.runtime.rewind.journal.Past;
import dev.loopsmith.runtime.rewind.state.Roots;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives a loop the ticks, rates and inputs of a recording. */
public final class Replay extends Journal {
  private final RecordingReader reader;
  private final Event event;
  private final GameTypes types;
  private final Failures failures;

  private final Comparison comparison;

  /** Null if the whole state is not compared. */
  private @Nullable StateComparison states;

  private final Standstill standstill = new Standstill();
  private final List<Object> recordedInputs = new ArrayList<>();
  private @Nullable Route route;

  /** Puts back the state of a moment, and returns whether it could. */
  private LongPredicate seeker = moment -> false;

  /** By moment, of the states that have come by and that the recorded player will seek. */
  private final Map<Long, Past> soughtPasts = new HashMap<>();

  /** Whether the game has restored a snapshot, and the file is yet to agree. */
  private boolean restored;

  private boolean madeRecordedJump;
  private long lastTick;

  private Replay(Play play, RecordingReader reader, GameTypes types) {
    super(play);
    this.reader = reader;
    this.types = types;
    failures = play.failures;
    lastInputs = recordedInputs;
    play.inputs.setRecordedTypes(reader.header().inputTypes());
    event = reader.event();
    comparison = new Comparison(reader, types, failures);
    reader.advance();
  }

  /** Opens a recording of a game, and makes a loop's core that starts as the recorded one did. */
  public static Replay open(Path file, GameTypes types, Settings settings, Hooks hooks) {
    RecordingReader reader = RecordingReader.open(file, types);
    Header header = reader.header();
    if (settings.hasFirstTick && settings.firstTick != header.firstTick()) {
      Log.warn(
          "firstTick("
              + settings.firstTick
              + ") is ignored, since the replay of "
              + file
              + " starts where the recording did, at tick "
              + header.firstTick()
              + ". To get to a later tick quickly, use setSpeed");
    }
    double perSecond = header.rates()[Grids.MAIN_RATE];
    return new Replay(
        new Play(settings, hooks, perSecond, header.firstTick(), header.seed()), reader, types);
  }

  @Override
  public boolean isReplaying() {
    return true;
  }

  @Override
  public void frameIsTakenIn(long realNanos) {
    prepareInstant();
    standstill.pass(realNanos, grids.nextTick());
  }

  @Override
  public void controlChanged() {
    boolean isFromStartHook = play.lifecycle.isOwnedHere() && !play.position.hasHadFrame();
    standstill.note(play.controls.isStandingStill(), play.isInStep() || isFromStartHook);
  }

  /** Makes the file's jumps and changes of rate that come first. At its end, it stops the loop. */
  @Override
  public boolean prepareInstant() {
    while (!event.isTick()
        && event.type() != Event.Type.END
        && (!event.hasStepsBefore() || isReached())) {
      if (event.type() == Event.Type.JUMP) {
        jump();
      } else if (event.type() == Event.Type.RATE) {
        // Ahead of a restore's entry, it only counts steps.
        play.rate.set(restored ? grids.main().perSecond() : event.perSecond(), true);
      }
      reader.advance();
    }
    if (restored && (event.isTick() || event.type() == Event.Type.JUMP)) {
      restored = false;
      differ();
    }
    keepRate();
    if (!event.isTick() && !isReached() && grids.isTickNext(givenEndNanos())) {
      reader.giveUp("has more steps between two ticks than fit there");
    }
    boolean atEnd = event.type() == Event.Type.END && isReached();
    if (atEnd) {
      play.lifecycle.askStop();
    }
    return !atEnd;
  }

  /** Forgets a call for another rate, since the file has those that counted. */
  private void keepRate() {
    double perSecond = grids.main().perSecond();
    if (grids.askedRate() != perSecond || play.controls.updatesPerSecond() != perSecond) {
      grids.setRate(perSecond);
      play.controls.paceAt(perSecond);
    }
  }

  private void jump() {
    boolean isSeek = event.soughtMoment() != BY_THE_GAME;
    if (isSeek && !restored && !seeker.test(event.soughtMoment())) {
      reader.giveUp(
          route().isKnown()
              ? "seeks a state that it does not have"
              : "has a seek, which needs a regular file");
      return;
    } else if (isSeek == restored
        || grids.nextTick() != event.tick()
        || grids.main().reachedNanos() != event.gameNanos()) {
      restored = false;
      differ();
      return;
    } else if (isSeek) {
      super.jumped(event.soughtMoment());

      madeRecordedJump = true;
    }
    restored = false;
    // The rate that a start hook sets is in the recorded game's first state, and not in this one's.
    play.rate.set(event.perSecond(), true);
  }

  private void differ() {
    failures.stopWith(new ReplayException(lastTick, "the tick that history() went to"));
  }

  @Override
  public void jumped(long toMoment) {
    super.jumped(toMoment);
    restored = true;
  }

  @Override
  public void noteKept() {
    if (route().lastSeekOf(moments) != Route.NONE) {
      soughtPasts.put(moments, past());
    }
  }

  @Override
  protected Past pastOfSought(long moment) {
    Past sought = soughtPasts.getOrDefault(moment, past());
    if (route().lastSeekOf(moment) == moments) {
      soughtPasts.remove(moment);
    }
    return sought;
  }

  @Override
  public Past sharedWithKept(Past other, long earliestMoment) {
    Past shared = other;
    for (Past sought : soughtPasts.values()) {
      shared = shared.sharedWith(sought);
    }
    return shared;
  }

  @Override
  public boolean takeRecordedJump() {
    boolean made = madeRecordedJump;
    madeRecordedJump = false;
    return made;
  }

  @Override
  public boolean needsHistory() {
    return reader.canJump() && route().hasSeeks();
  }

  @Override
  public boolean hasRecordedStates() {
    return reader.header().hasStates();
  }

  public synchronized Route route() {
    if (route == null) {
      route = new Route(reader.file(), reader.header().firstTick());
    }
    return route;
  }

  public void seekWith(LongPredicate newSeeker) {
    seeker = newSeeker;
  }

  /** Returns what takes the file back to here. */
  public Runnable mark() {
    Runnable placeInFile = reader.mark();
    long markedMoments = moments;
    long markedSteps = steps;
    boolean wasRestored = restored;
    Past markedPast = past();
    return () -> {
      placeInFile.run();
      moments = markedMoments;
      steps = markedSteps;
      restored = wasRestored;
      setPast(markedPast);
      soughtPasts.clear();
      noteKept();
    };
  }

  private boolean isReached() {
    return steps >= event.stepsBefore();
  }

  @Override
  public double givenEndNanos() {
    return event.isTick() ? reader.tickEndNanos() : Double.POSITIVE_INFINITY;
  }

  @Override
  public boolean givesInputs(long tick) {
    lastTick = tick;
    reader.advance();
    readInputs();
    repeatInputs(tick);
    return true;
  }

  private void readInputs() {
    recordedInputs.clear();
    for (;
        event.type() == Event.Type.INPUT || event.type() == Event.Type.OWN_INPUT;
        reader.advance()) {
      try {
        if (event.type() == Event.Type.OWN_INPUT) {
          recordedInputs.add(Inputs.OWN);
        } else if (!event.isOfRuntime() || event.isKnownTo(types)) {
          addInput();
        }
      } catch (RuntimeException refused) {
        failures.stopWith(refused);
      }
    }
  }

  /** The header cannot show what a hook of a type that is not recordable takes. */
  private void addInput() {
    Object input = event.input(types);
    if (play.takes(input)) {
      Inputs.addOfPlayer(recordedInputs, event.player(), input);
    } else if (!event.isOfRuntime()) {
      throw new IllegalStateException(
          reader.file()
              + " has an input of "
              + input.getClass().getName()
              + ", which no @OnInput method takes now. Replay it with the version of the game that made it");
    }
  }

  @Override
  public void tickEnds(long tick) {
    comparison.check(tick);
  }

  /**
   * Settles what is compared, before the loop starts.
   *
   * @param wantsStates whether to compare the whole state, if the file has its checksums
   */
  public void beginComparing(boolean wantsStates, Supplier<Roots> roots) {
    comparison.ofChance = () -> roots.get().causes().ofChance();
    if (wantsStates && reader.header().hasKnownHash()) {
      states = new StateComparison(reader, types.header().marks(), roots, failures);
    } else if (wantsStates && reader.header().hasStates()) {
      Log.warn(
          reader.file()
              + " was recorded by a Loopsmith that hashes the whole state in another way, so only @Checksum members are compared. To compare the state, replay it with that version");
    }
    if (states == null) {
      comparison.sayIfEmpty();
    }
  }

  /** Unlike the members, the state is taken once the tick's change of scene has been made. */
  @Override
  public void instantEnded(boolean wasTick) {
    if (wasTick && states != null && !failures.isEnding() && !states.check(lastTick)) {
      states = null;
    }
  }

  /** The inputs after a recording's end are those that its loop delivered as it stopped. */
  @Override
  public boolean givesLastInputs(long tick, boolean isFit) {
    if (isFit && prepareInstant()) {
      warnOfRest(tick);
      play.inputs.repeat(tick, Collections.emptyList());
    } else if (isFit) {
      // A second end says that the loop failed, and delivered none.
      boolean failed = reader.advance() && event.type() == Event.Type.END;
      readInputs();
      if (!failed) {
        repeatInputs(tick);
      }
    }
    return true;
  }

  private void warnOfRest(long tick) {
    long played = reader.ticks() - (event.isTick() ? 1 : 0);
    while (reader.advance()) {}
    long left = reader.ticks() - played;
    Log.warn(
        "The replay of "
            + reader.file()
            + " was stopped with "
            + (left == 0
                ? "steps of other rates left, after its last tick"
                : left + " of its " + reader.ticks() + " ticks left, from tick " + tick)
            + ". To see them all, let it end by itself: call stop() or close() only if !isReplaying()");
  }

  @Override
  public void loopEnded() {
    reader.close();
  }
}
