package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.control.Failures;
import dev.loopsmith.runtime.core.control.Lifecycle;
import dev.loopsmith.runtime.core.journal.Journal;
import dev.loopsmith.runtime.core.journal.LiveJournal;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.core.played.PlayedState;
import dev.loopsmith.runtime.core.time.Policy;
import dev.loopsmith.runtime.core.time.Timeline;
import dev.loopsmith.runtime.rewind.format.GameTypes;
import dev.loopsmith.runtime.rewind.format.Header;
import dev.loopsmith.runtime.rewind.format.RecordingReader;
import dev.loopsmith.runtime.rewind.replay.Recording;
import dev.loopsmith.runtime.rewind.replay.Replay;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One game as it is played, recorded or replayed: the played state, its journal and its pacing, put
 * together. What changes the game's future comes in here, from any thread.
 */
public final class Play {
  private static final String FILES = "files";

  private final Hooks hooks;
  private final Lifecycle lifecycle;
  private final Controls controls;
  private final Timeline timeline;
  private final Position position;
  private final PlayedState played;
  private final Journal journal;
  private final LoopTime time;
  private final StepBudget budget;
  private final Stepper stepper;
  private final Effects effects;
  private final Failures failures;
  private volatile boolean started;
  private boolean starting;
  private boolean stoppedByStep;

  public Play(
      Settings settings, Hooks hooks, Lifecycle lifecycle, Controls controls, Failures failures) {
    this.hooks = hooks;
    this.lifecycle = lifecycle;
    this.controls = controls;
    this.failures = failures;
    effects = new Effects(failures);
    Lanes lanes = new Lanes(settings.lanes, settings.updatesPerSecond);
    double[] rates = lanes.rates();
    long firstTick = settings.firstTick == null ? 0 : settings.firstTick;
    long seed = settings.seed;
    GameTypes types = typesFor(settings, hooks, rates, firstTick);
    RecordingReader reader = types == null ? null : readerFor(settings, types);
    if (reader != null) {
      rates[Grids.MAIN_RATE] = reader.header().rates()[Grids.MAIN_RATE];
      firstTick = reader.header().firstTick();
      seed = reader.header().seed();
    }

    Grids grids = new Grids(settings.timing, rates, firstTick);
    Policy policy = Policy.of(settings.timing, settings.maxFrameSkips, settings.smoothFrames);
    controls.paceAt(rates[Grids.MAIN_RATE]);
    timeline = new Timeline(policy, settings.maxLagMillis, settings.smoothFrames, grids);
    position = new Position(grids, timeline, controls);
    played = new PlayedState(grids, position, seed, failures);
    journal =
        types == null
            ? new LiveJournal(played, timeline, controls)
            : Facilities.get(FILES, () -> journalOnFile(settings, types, reader));
    time = new GameTime(this, played.timers().ofLoop());
    budget = new StepBudget(timeline, grids, controls, lifecycle, settings.clock);
    TickBoundary boundary = new TickBoundary(hooks, played, journal, controls, failures);
    stepper = new Stepper(played, lanes, budget, boundary, position, journal, effects, failures);
  }

  /** Returns that of a loop, also through a wrapper of the user's. */
  public static Play of(Loop loop) {
    LoopTime time = loop.time();
    if (!(time instanceof GameTime)) {
      throw Checks.refusal("loop", loop, "one that Loopsmith generated");
    }
    return ((GameTime) time).play();
  }

  /** Returns null unless the game is recorded or replayed. */
  private static @Nullable GameTypes typesFor(
      Settings settings, Hooks hooks, double[] rates, long firstTick) {
    if (settings.recordTo == null && settings.replayFrom == null) {
      return null;
    }
    return Facilities.get(
        FILES,
        () -> {
          GameTypes types =
              new GameTypes(
                  new Header(settings.name, settings.timing, rates, firstTick, settings.seed));
          hooks.describe(types);
          return types;
        });
  }

  private static @Nullable RecordingReader readerFor(Settings settings, GameTypes types) {
    Path file = settings.replayFrom;
    return file == null
        ? null
        : Facilities.get(FILES, () -> Replay.open(file, types, settings.firstTick));
  }

  private Journal journalOnFile(
      Settings settings, GameTypes types, @Nullable RecordingReader reader) {
    if (reader != null) {
      return new Replay(
          played, timeline, controls, reader, types, failures, hooks::takes, this::arrive);
    }
    Path file = Objects.requireNonNull(settings.recordTo);
    return new Recording(played, timeline, controls, file, types, failures);
  }

  public boolean takes(Object input) {
    return hooks.takes(input);
  }

  /** Returns whether no tick is to be expected for now. */
  public boolean isStandingStill() {
    return controls.isHeld() || controls.speed() == 0;
  }

  /** Returns whether the builder was given {@code rollback}, even if this is a replay. */
  public boolean hasRollback() {
    return stepper.corrections() != null;
  }

  /** Returns whether this is a live game whose inputs come through {@link Loop#rollback()}. */
  public boolean isUnderRollback() {
    return hasRollback() && !journal.isReplaying();
  }

  public void checkTaken(Object input) {
    if (!hooks.takes(input) && !journal.hasEnded()) {
      throw new IllegalArgumentException(
          "No @OnInput method of "
              + lifecycle.name()
              + " takes a "
              + input.getClass().getName()
              + ". Add one, or send another type");
    }
  }

  public long sendAt(long tick, Object input) {
    checkTaken(input);
    if (isUnderRollback() && !isInStep() && !journal.hasEnded()) {
      throw notShared("An input was sent", "Give it to rollback().submit() on every peer");
    }
    return journal.send(tick, input, isInStep());
  }

  public void setUpdatesPerSecond(double perSecond) {
    checkShared("The update rate", "was set");
    journal.askRate(perSecond, isInStep());
    if (journal.isReplaying() && !position.hasHadFrame()) {
      // Timers that start hooks set see the same rate as when recording. The file then takes over.
      controls.paceAt(perSecond);
    }
  }

  /** Refuses a change to the played state that would be on this peer alone. */
  public void checkShared(String subject, String deed) {
    boolean isFromStartHook = starting && lifecycle.isOwnedHere();
    if (isUnderRollback() && started && !isFromStartHook && !isInStep() && !journal.hasEnded()) {
      throw notShared(subject + " " + deed, "Submit an input whose hook does that");
    }
  }

  private IllegalStateException notShared(String deed, String fix) {
    return new IllegalStateException(
        deed
            + " outside a tick of "
            + name()
            + ", which is under rollback, so the other players would not have it. "
            + fix);
  }

  /** Takes note that the caller has paused or resumed the loop, or changed its speed. */
  public void controlChanged() {
    journal.controlChanged(isInStep() || (lifecycle.isOwnedHere() && !position.hasHadFrame()));
  }

  /** A step's stop is the last step, as in a replay, even if another stop came before the frame. */
  public void stopAsked() {
    if (isInStep() || (lifecycle.isOwnedHere() && effects.isInFinalEffect())) {
      budget.allowNoMore();
      stoppedByStep = true;
    }
  }

  /**
   * Returns whether a step or one of its effects has stopped the loop, which no step may follow.
   */
  public boolean isStoppedByStep() {
    return stoppedByStep;
  }

  /** Returns whether the caller is a step, or a change of scene that one made. */
  public boolean isInStep() {
    // An instant that was cut off never ends, but the stop hooks are no part of it.
    return lifecycle.isOwnedHere() && position.isInInstant() && !journal.hasEnded();
  }

  /** Returns whether the caller is a step whose calls of the controls are not to count. */
  public boolean ignoresControl() {
    return isInStep() && effects.ignoresControl();
  }

  /** Returns whether hooks are under way whose end the state must wait for to be whole. */
  public boolean isUnsettled() {
    return !isOver() && (starting || position.isInInstant() || stepper.isChangingScene());
  }

  public void runStartHooks() {
    started = true;
    starting = true;
    try {
      hooks.start();
      played.parts().change();
    } catch (Throwable thrown) {
      failures.handle(thrown);
    }
    stepper.changeScenes();
    starting = false;
  }

  /** Returns whether a part's field holds something else than the part that is running. */
  public boolean hasAssignedPart() {
    return hooks.partsChanged();
  }

  public boolean hasStarted() {
    return started;
  }

  public boolean isStarting() {
    return starting;
  }

  public boolean isStopping() {
    return lifecycle.isStopAsked();
  }

  /** Returns whether the last frame has been. */
  public boolean isOver() {
    return failures.areFramesOver();
  }

  /** Has the pacing go on from the played state, which has just been put back. */
  public void arrive() {
    position.reachNextTick();
    timeline.jumpTo(played.grids());
    controls.paceAt(played.grids().askedRate());
  }

  public Effects effects() {
    return effects;
  }

  public Failures failures() {
    return failures;
  }

  public Controls controls() {
    return controls;
  }

  Hooks hooks() {
    return hooks;
  }

  public boolean isThisThreadsTurn() {
    return lifecycle.isThisThreadsTurn();
  }

  public String name() {
    return lifecycle.name();
  }

  public PlayedState played() {
    return played;
  }

  public Journal journal() {
    return journal;
  }

  public Timeline timeline() {
    return timeline;
  }

  public Position position() {
    return position;
  }

  public LoopTime time() {
    return time;
  }

  public Stepper stepper() {
    return stepper;
  }
}
