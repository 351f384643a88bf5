package dev.loopsmith.runtime.rewind;

import dev.loopsmith.InputCodec;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.frame.Hooks;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.frame.Settings;
import dev.loopsmith.runtime.core.metrics.Durations;
import dev.loopsmith.runtime.core.platform.Browser;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.rewind.causes.Causes;
import dev.loopsmith.runtime.rewind.format.Codec;
import dev.loopsmith.runtime.rewind.format.GameTypes;
import dev.loopsmith.runtime.rewind.format.Header;
import dev.loopsmith.runtime.rewind.history.Recipient;
import dev.loopsmith.runtime.rewind.journal.Journal;
import dev.loopsmith.runtime.rewind.replay.Recording;
import dev.loopsmith.runtime.rewind.replay.Replay;
import dev.loopsmith.runtime.rewind.rollback.Wire;
import dev.loopsmith.runtime.rewind.types.Marks;
import dev.loopsmith.spi.LoopProtocol;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a builder has been told of recording and going back. A plain loop has none. The class is not
 * final, since TeaVM would then build its methods into every page.
 */
public class RewindOptions {
  private static final int LONGEST_WINDOW = 1000;
  private static final String BOTH = "saved and unsaved";
  private static final String BOTH_STATICS = "saveStatics and unsavedStatics";

  private static final List<Class<?>> IN_PLAYED_STATE =
      Arrays.asList(
          ArrayList.class,
          LinkedHashMap.class,
          PriorityQueue.class,
          Object[].class,
          double[].class,
          boolean[].class);

  private interface RollbackOpener {
    void open(Rewind rewind, Loop loop, Supplier<InputCodec> codecMaker);
  }

  /** The game time to keep, or 0 for no history. */
  double keptNanos;

  /** Null unless the loop verifies. */
  @Nullable Recipient verifier;

  /** How many ticks may be predicted, or null for no rollback. */
  @Nullable Integer window;

  List<Class<?>> saved = Collections.emptyList();
  List<Class<?>> unsaved = Collections.emptyList();
  List<Class<?>> unhashed = Collections.emptyList();
  List<Class<?>> statics = Collections.emptyList();
  List<Class<?>> unsavedStatics = Collections.emptyList();

  // Only the calls that need these name them, so a web build of any other game lacks their code.
  private Consumer<Rewind> historyOpener = rewind -> {};
  private RollbackOpener rollbackOpener = (rewind, loop, codecMaker) -> {};
  private Consumer<Wire> connector = wire -> {};

  private boolean isWindowGiven;

  private @Nullable Path recordTo;
  private @Nullable Path replayFrom;
  private boolean comparesState;

  public void keepHistory(Duration length) {
    if (Checks.notNull("keepHistory", length).isNegative() || length.isZero()) {
      throw Checks.refusal("keepHistory", length, "longer than zero");
    }
    keptNanos = Durations.nanosOf(length);
    historyOpener = Rewind::openHistory;
  }

  public void verify(Consumer<? super LoopDifference> handler) {
    verify(Recipient.to(Checks.notNull("verify", handler)));
  }

  public void verifyToLog() {
    verify(Recipient.toLog());
  }

  private void verify(Recipient recipient) {
    verifier = recipient;
    historyOpener = Rewind::openHistory;
  }

  public void rollback(int ticks, Settings settings) {
    if (ticks < 0 || ticks > LONGEST_WINDOW) {
      throw Checks.refusal("rollback", ticks, "from 0 to 1,000 ticks");
    }
    useRollback(settings);
    window = ticks;
    isWindowGiven = true;
  }

  public void protocol(LoopProtocol protocol, Settings settings) {
    useRollback(settings);
    window = isWindowGiven ? window : Integer.valueOf(1);
    connector = wire -> wire.connect(protocol);
  }

  private void useRollback(Settings settings) {
    if (settings.timing != Timing.FIXED && settings.timing != Timing.FRAME_SKIP) {
      throw new IllegalStateException(
          "Rollback needs ticks that are the same for every player, and "
              + settings.timing
              + " measures them. Give "
              + settings.name
              + " the timing FIXED or FRAME_SKIP");
    }
    rollbackOpener =
        (rewind, loop, codecMaker) -> connector.accept(rewind.openRollback(loop, codecMaker));
  }

  public void saved(Class<?>[] types) {
    saved = apartFrom(unsaved, with(saved, "saved", types), BOTH);
  }

  public void unsaved(Class<?>[] types) {
    unsaved =
        apartFrom(saved, narrow("unsaved", "@Unsaved", with(unsaved, "unsaved", types)), BOTH);
  }

  public void unhashed(Class<?>[] types) {
    unhashed = narrow("unhashed", "@Unhashed", with(unhashed, "unhashed", types));
  }

  private static List<Class<?>> narrow(String call, String mark, List<Class<?>> types) {
    for (Class<?> type : types) {
      if (IN_PLAYED_STATE.stream().anyMatch(type::isAssignableFrom)) {
        throw Checks.refusal(
            "A type of " + call,
            type.getName(),
            "a narrower one, since the loop's own state is kept in such objects. Or mark the fields "
                + mark);
      }
    }
    return types;
  }

  private static List<Class<?>> apartFrom(
      List<Class<?>> others, List<Class<?>> types, String calls) {
    for (Class<?> type : types) {
      if (others.contains(type)) {
        throw new IllegalArgumentException(
            type.getName() + " was given to both " + calls + ". Remove one of the two");
      }
    }
    return types;
  }

  public void saveStatics(Class<?>[] types) {
    statics = apartFrom(unsavedStatics, with(statics, "saveStatics", types), BOTH_STATICS);
  }

  public void unsavedStatics(Class<?>[] types) {
    unsavedStatics =
        apartFrom(statics, with(unsavedStatics, "unsavedStatics", types), BOTH_STATICS);
  }

  private static List<Class<?>> with(List<Class<?>> known, String call, Class<?>[] more) {
    List<Class<?>> all = new ArrayList<>(known);
    for (Class<?> type : Checks.notNull(call, more)) {
      if (!all.contains(Checks.notNull("A type of " + call, type))) {
        all.add(type);
      }
    }
    return all;
  }

  /** Names the file that the next loop records to, or replays. */
  public void useFiles(@Nullable Path newRecordTo, @Nullable Path newReplayFrom) {
    if (newRecordTo != null && newReplayFrom != null) {
      throw new IllegalArgumentException(
          "A loop can record or replay, but not both. Remove one of the two");
    }
    recordTo = newRecordTo;
    replayFrom = newReplayFrom;
  }

  /** Says whether a replay compares the whole state, if its recording has the checksums. */
  public void compareState(boolean compares) {
    comparesState = compares;
  }

  /**
   * Makes the core of a loop, under a supervisor with these options.
   *
   * @param describer fills in the game's inputs and checksums, if a file or a codec needs them
   */
  public Play newPlay(Settings settings, Hooks hooks, Object game, Consumer<GameTypes> describer) {
    if (window != null && !isWindowGiven) {
      // Only now, since the rate may have been set after the protocol.
      window =
          (int) Math.max(1, Math.min(LONGEST_WINDOW, Math.ceil(settings.updatesPerSecond / 2)));
    }
    Journal journal =
        recordTo == null && replayFrom == null
            ? new Journal(new Play(settings, hooks))
            : Facilities.get("files", () -> journalOnFile(settings, hooks, describer));
    Rewind rewind = new Rewind(hooks.getClass(), game, copy(), journal);
    try {
      if (!Browser.isTarget() && journal.needsHistory()) {
        rewind.openHistory();
      }
      if (!Browser.isTarget() && journal instanceof Replay) {
        ((Replay) journal).beginComparing(comparesState, rewind::roots);
      }
      historyOpener.accept(rewind);
      if (window != null) {
        rollbackOpener.open(rewind, (Loop) hooks, codecMaker(settings, journal.play, describer));
      }
    } catch (RuntimeException failure) {
      journal.loopEnded();
      throw failure;
    }
    return journal.play;
  }

  /** It takes the settings as they are now, since the builder may go on to make other loops. */
  private Supplier<InputCodec> codecMaker(
      Settings settings, Play play, Consumer<GameTypes> describer) {
    String name = settings.name;
    Timing timing = settings.timing;
    double[] rates = settings.rates();
    long firstTick = settings.firstTick;
    RewindOptions options = copy();
    return () -> {
      GameTypes types = new GameTypes(new Header(name, timing, rates, firstTick, 0));
      describer.accept(types);
      types.header().describeState(true, options.marks());
      return new Codec(types, play::takes);
    };
  }

  private Journal journalOnFile(Settings settings, Hooks hooks, Consumer<GameTypes> describer) {
    GameTypes types =
        new GameTypes(
            new Header(
                settings.name,
                settings.timing,
                settings.rates(),
                settings.firstTick,
                settings.seed));
    describer.accept(types);
    types.header().describeState(window != null, marks());
    return replayFrom == null
        ? new Recording(new Play(settings, hooks), Objects.requireNonNull(recordTo), types)
        : Replay.open(replayFrom, types, settings, hooks);
  }

  /** Returns the game's marks, with those of Loopsmith's own types. */
  Marks allMarks() {
    List<Class<?>> leftOut = new ArrayList<>(OwnTypes.all());
    leftOut.addAll(unsaved);
    return new Marks(saved, leftOut, unhashed);
  }

  Causes.Options ofStatics() {
    Causes.Options told = new Causes.Options();
    statics.forEach(type -> told.savedStatics.add(type.getName()));
    unsavedStatics.forEach(type -> told.unsavedStatics.add(type.getName()));
    return told;
  }

  /** Returns the calls that bear on a state's checksum. Only the order of the statics does. */
  private List<String> marks() {
    List<String> marks = new ArrayList<>();
    saved.forEach(type -> marks.add("saved(" + type.getName() + ")"));
    unsaved.forEach(type -> marks.add("unsaved(" + type.getName() + ")"));
    unhashed.forEach(type -> marks.add("unhashed(" + type.getName() + ")"));
    Collections.sort(marks);
    statics.forEach(type -> marks.add("saveStatics(" + type.getName() + ")"));
    return marks;
  }

  /** A loop may open its history long after the builder has gone on to make others. */
  private RewindOptions copy() {
    RewindOptions copy = new RewindOptions();
    copy.keptNanos = keptNanos;
    copy.verifier = verifier;
    copy.window = window;
    copy.saved = saved;
    copy.unsaved = unsaved;
    copy.unhashed = unhashed;
    copy.statics = statics;
    copy.unsavedStatics = unsavedStatics;
    return copy;
  }
}
