package dev.loopsmith.runtime.rewind;

import dev.loopsmith.InputCodec;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.rewind.causes.Causes;
import dev.loopsmith.runtime.rewind.history.History;
import dev.loopsmith.runtime.rewind.journal.Effects;
import dev.loopsmith.runtime.rewind.journal.Journal;
import dev.loopsmith.runtime.rewind.rollback.Rollback;
import dev.loopsmith.runtime.rewind.rollback.SentInputs;
import dev.loopsmith.runtime.rewind.rollback.Wire;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.types.Marks;
import dev.loopsmith.runtime.rewind.view.LiveReader;
import dev.loopsmith.runtime.rewind.view.RefusedStatics;
import dev.loopsmith.state.StateReader;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The supervisor of a loop that records, replays, verifies or goes back. It passes each of the
 * core's calls to the journal, the rollback and the history, in the order that they need. One that
 * is off does nothing.
 */
public final class Rewind implements Supervisor {
  private final Play play;
  private final Class<?> loop;
  private final Object game;
  private final RewindOptions options;
  private final Journal journal;
  private final Effects effects = new Effects();
  private volatile Supervisor history = NONE;
  private volatile Runnable afterCorrection = () -> {};
  private Supervisor corrections = NONE;
  private @Nullable LoopRollback rollback;
  private @Nullable Wire wire;
  private @Nullable Causes causes;

  /** Whether the latest instant had its hooks, which its trial must too. */
  private boolean runsHooks = true;

  /** Becomes a loop's supervisor. */
  Rewind(Class<?> loop, Object game, RewindOptions options, Journal journal) {
    play = journal.play;
    this.loop = loop;
    this.game = game;
    this.options = options;
    this.journal = journal;
    play.lifecycle.setSupervisor(this);
  }

  /** Any loop can take a snapshot, so a plain one gets its supervisor only when it asks. */
  public static LoopHistory historyOf(Play play, Class<?> loop, Object game) {
    Rewind rewind;
    synchronized (play) {
      rewind =
          play.supervisor() instanceof Rewind
              ? (Rewind) play.supervisor()
              : new Rewind(loop, game, new RewindOptions(), new Journal(play));
    }
    return rewind.openHistory();
  }

  /** Returns whether the builder was given {@code rollback}, even if the loop is a replay. */
  public static boolean hasRollback(Play play) {
    return play.supervisor() instanceof Rewind && ((Rewind) play.supervisor()).rollback != null;
  }

  /** Returns whether the loop is played under rollback, or replays a recording that was. */
  public static boolean hasPeers(Play play) {
    return play.supervisor() instanceof Rewind && ((Rewind) play.supervisor()).hasPeers();
  }

  /** A replay must do as its recording did, whatever its own builder was given. */
  private boolean hasPeers() {
    return journal.isReplaying() ? journal.hasRecordedStates() : rollback != null;
  }

  public static boolean canSeek(Play play) {
    Rewind rewind = play.supervisor() instanceof Rewind ? (Rewind) play.supervisor() : null;
    return rewind != null
        && rewind.history instanceof History
        && ((History) rewind.history).seeks();
  }

  public static boolean isVerifying(Play play) {
    return play.supervisor() instanceof Rewind
        && ((Rewind) play.supervisor()).options.verifier != null;
  }

  public static StateReader newStateReader(Play play, Class<?> loop, Object game) {
    return Facilities.get(
        "reflection",
        () -> {
          Supervisor supervisor = play.supervisor();
          RewindOptions options =
              supervisor instanceof Rewind ? ((Rewind) supervisor).options : new RewindOptions();
          Marks marks = options.allMarks();
          return new LiveReader(
              play,
              game,
              marks,
              options.statics,
              new RefusedStatics(loop, game.getClass(), marks, options.ofStatics()),
              () -> causesOf(play));
        });
  }

  private static @Nullable Causes causesOf(Play play) {
    return play.supervisor() instanceof Rewind ? ((Rewind) play.supervisor()).causes : null;
  }

  public static String suspectsOf(Play play) {
    Causes known = causesOf(play);
    return known == null ? "" : known.adviceOnChance();
  }

  public static LoopRollback rollbackOf(Play play) {
    if (!hasRollback(play)) {
      throw new IllegalStateException(
          play.name() + " has no rollback. Give its builder rollback(ticks)");
    }
    return Objects.requireNonNull(((Rewind) play.supervisor()).rollback);
  }

  /** Returns where a loop's sends wait for its protocol, or null if they do not. */
  public static @Nullable SentInputs sentInputsOf(Play play) {
    Wire wire = wireOf(play);
    return wire == null ? null : wire.sentInputs();
  }

  public static Map<String, String> figuresOf(Play play) {
    Wire wire = wireOf(play);
    return wire == null ? Collections.emptyMap() : wire.figures();
  }

  private static @Nullable Wire wireOf(Play play) {
    return play.supervisor() instanceof Rewind ? ((Rewind) play.supervisor()).wire : null;
  }

  synchronized History openHistory() {
    if (!(history instanceof History)) {
      boolean isShared = options.window != null && !journal.isReplaying();
      History opened =
          new History(journal, effects, roots(), options.keptNanos, options.verifier, isShared);
      afterCorrection = opened::beginHere;
      history = opened;
    }
    return (History) history;
  }

  /** For the builder to call, before any other thread has the loop. */
  Wire openRollback(Loop owner, Supplier<InputCodec> codecMaker) {
    int window = Objects.requireNonNull(options.window);
    wire = new Wire(play, owner, codecMaker);
    Rollback opened =
        new Rollback(
            wire,
            journal,
            effects,
            roots(),
            window,
            () -> afterCorrection.run(),
            this::forgetSettled);
    corrections = opened.supervisor();
    rollback = opened;
    return wire;
  }

  Roots roots() {
    Marks marks = options.allMarks();
    if (causes == null) {
      Causes.Options told = options.ofStatics();
      told.verifies = options.verifier != null;
      told.rollsBack = options.window != null;
      causes = new Causes(loop, game.getClass(), marks, told);
    }
    return new Roots(game, play.played, marks, options.statics, causes);
  }

  private boolean isTrial() {
    return effects.run() == Effects.Run.TRIAL;
  }

  @Override
  public void loopStarted() {
    history.loopStarted();
    if (!play.failures.isEnding()) {
      corrections.loopStarted();
    }
  }

  @Override
  public void frameIsTakenIn(long realNanos) {
    journal.frameIsTakenIn(realNanos);
  }

  @Override
  public boolean frameBegins() {
    return history.frameBegins();
  }

  @Override
  public void exchange(long elapsedNanos) {
    Objects.requireNonNull(wire).exchange(elapsedNanos);
  }

  @Override
  public void scenesChanged() {
    journal.scenesChanged();
    history.scenesChanged();
  }

  @Override
  public void updatesBegin() {
    corrections.updatesBegin();
    history.updatesBegin();
  }

  @Override
  public void rateChanged(double perSecond) {
    journal.rateChanged(perSecond);
  }

  @Override
  public void instantIsDue() {
    history.instantIsDue();
  }

  @Override
  public boolean instantBegins(boolean isTick) {
    if (!isTrial()) {
      runsHooks = corrections.instantBegins(isTick);
      effects.beginInstant();
      journal.instantBegins(isTick);
    }
    return runsHooks;
  }

  @Override
  public void tickEnds(long tick) {
    if (!isTrial()) {
      journal.tickEnds(tick);
    }
  }

  @Override
  public void instantEnded(boolean wasTick) {
    effects.endInstant(wasTick);
    if (!isTrial()) {
      journal.instantEnded(wasTick);
    }
    if (!isTrial() && !play.failures.isEnding()) {
      corrections.instantEnded(wasTick);
    }
    if (!isTrial() && !play.failures.isEnding()) {
      history.instantEnded(wasTick);
    }
  }

  @Override
  public boolean hookFailed(Throwable thrown) {
    return !effects.mutes(thrown);
  }

  @Override
  public void controlChanged() {
    journal.controlChanged();
  }

  @Override
  public void loopEnds() {
    history.loopEnds();
    corrections.loopEnds();
  }

  @Override
  public void loopEnded() {
    boolean hasFailed = true;
    try {
      journal.loopEnded();
      hasFailed = play.failures.fatal() != null;
    } finally {
      if (wire != null) {
        wire.end(hasFailed);
      }
    }
  }

  @Override
  public boolean prepareInstant() {
    return corrections.prepareInstant() && journal.prepareInstant();
  }

  @Override
  public double givenEndNanos() {
    return journal.givenEndNanos();
  }

  @Override
  public boolean givesInputs(long tick) {
    if (isTrial()) {
      journal.repeatInputs(tick);
      return true;
    }
    return journal.givesInputs(tick);
  }

  @Override
  public boolean givesLastInputs(long tick, boolean isFit) {
    return journal.givesLastInputs(tick, isFit);
  }

  @Override
  public boolean isReplaying() {
    return journal.isReplaying();
  }

  @Override
  public boolean isRerun() {
    return effects.run() != Effects.Run.FIRST;
  }

  @Override
  public boolean hasProtocol() {
    return wire != null && wire.hasProtocol();
  }

  @Override
  public boolean holdsStop() {
    return corrections.holdsStop();
  }

  @Override
  public long sendToPeers(long tick, Object input) {
    return Objects.requireNonNull(wire).send(tick, input);
  }

  @Override
  public boolean allowsControl() {
    return !play.isInStep() || !effects.ignoresControl();
  }

  @Override
  public boolean allowsInput() {
    return corrections.allowsInput() && !journal.isReplaying();
  }

  @Override
  public void checkChange(String subject, String deed) {
    corrections.checkChange(subject, deed);
    journal.checkChange(subject, deed);
  }

  @Override
  public void checkRateChange() {
    corrections.checkRateChange();
  }

  @Override
  public void runOnce(Object key, Runnable effect) {
    effects.once(key, effect);
  }

  @Override
  public boolean holdsBack(Runnable effect) {
    return effects.holdsBack(effect);
  }

  @Override
  public boolean holdsUntilForgotten(Runnable effect) {
    return isTrial()
        || corrections.holdsUntilForgotten(effect)
        || history.holdsUntilForgotten(effect);
  }

  /** Takes an effect that no correction can undo any more, though verifying may still go back. */
  private void forgetSettled(Runnable effect) {
    if (!history.holdsUntilForgotten(effect)) {
      play.stepper.releaseForgotten(effect);
    }
  }
}
