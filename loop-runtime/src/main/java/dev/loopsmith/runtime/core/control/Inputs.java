package dev.loopsmith.runtime.core.control;

import dev.loopsmith.runtime.core.played.InputQueue;
import dev.loopsmith.runtime.core.played.PlayedState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Inputs on their way to a tick. Any thread may send one, and one lock settles which tick has
 * begun, so none can slip between. Making them due is for the thread that owns the loop.
 */
public final class Inputs {
  /** What a send returns when the input will not be delivered. */
  public static final long NO_TICK = -1;

  /** Among a tick's inputs from outside, the place of the next that a step sent. */
  public static final Object OWN = new Object();

  /**
   * Among a tick's inputs from outside, says that a player's number comes next, and then that
   * player's input. A wrapper round the two would be garbage.
   */
  public static final Object PLAYER = new Object();

  public static final int LAST_PLAYER = 255;

  private final PlayedState played;
  private final InputQueue outside = new InputQueue();
  private volatile List<InputSource> sources = Collections.emptyList();
  private long nextTick;
  private boolean closed;

  /** What came from outside for the latest tick. */
  private final List<Object> taken = new ArrayList<>(0);

  /** The inputs of the tick under way that are still to be delivered. */
  private final ArrayDeque<Object> due = new ArrayDeque<>(0);

  private boolean anySentFromOutside;
  private @Nullable Object delivering;
  private int player;
  private volatile @Nullable InputWatcher watcher;

  /** Null unless the loop is a replay. */
  private @Nullable List<String> recordedTypes;

  public Inputs(PlayedState played) {
    this.played = played;
    nextTick = played.grids().nextTick();
  }

  /** Adds a player's input to a tick's inputs from outside. */
  public static void addOfPlayer(List<Object> inputs, int player, Object input) {
    if (player != 0) {
      inputs.add(PLAYER);
      // Unlike an Integer, every Byte is cached.
      inputs.add((byte) player);
    }
    inputs.add(input);
  }

  /** Returns the player that the element after a {@link #PLAYER} stands for. */
  public static int playerOf(Object number) {
    return (Byte) number & LAST_PLAYER;
  }

  /** Queues an input for this tick or the next that has not begun, and returns which. */
  public synchronized long sendFromOutside(long tick, Object input) {
    return add(outside, Math.max(tick, nextTick), input, played.ownInputs());
  }

  /** A step's send does not count those from outside, or a replay would find more room. */
  public synchronized long sendFromStep(long tick, Object input) {
    return add(played.ownInputs(), Math.max(tick, played.grids().nextTick()), input, null);
  }

  private long add(InputQueue queue, long tick, Object input, @Nullable InputQueue rival) {
    if (closed) {
      return NO_TICK;
    }
    // A source bounds itself, and must not lose a release to what others have sent.
    if (!(input instanceof InputSource)) {
      queue.checkRoom(rival);
    }
    queue.add(tick, input, rival);
    return tick;
  }

  /** Has each new tick of a live game ask this for inputs, after those that were sent. */
  public synchronized void askEachTick(InputSource source) {
    List<InputSource> more = new ArrayList<>(sources);
    more.add(source);
    sources = more;
  }

  /**
   * Makes all that has been sent for a tick due, in the order of sending. Returns those from
   * outside, with {@link #OWN} wherever a step's comes first, in a list that the next call reuses.
   */
  public List<Object> collect(long tick) {
    taken.clear();
    anySentFromOutside = false;
    for (InputQueue.Entry sent = takeFor(tick); sent != null; sent = takeFor(tick)) {
      while (sent.isAfter(played.ownInputs().peekFor(tick))) {
        taken.add(OWN);
        makeOwnDue(tick);
      }
      if (sent.input() instanceof InputSource) {
        takeFrom((InputSource) sent.input());
      } else {
        anySentFromOutside = true;
        taken.add(sent.input());
        due.add(sent.input());
      }
    }
    List<InputSource> asked = sources;
    for (int i = 0; i < asked.size(); i++) {
      takeFrom(asked.get(i));
    }
    while (makeOwnDue(tick)) {}
    return taken;
  }

  /** Sends later inputs to later ticks, and returns the next from outside for this one. */
  private synchronized InputQueue.@Nullable Entry takeFor(long tick) {
    nextTick = tick + 1;
    return outside.takeFor(tick);
  }

  private void takeFrom(InputSource source) {
    int first = taken.size();
    source.addTo(taken);
    for (int i = first; i < taken.size(); i++) {
      due.add(taken.get(i));
    }
  }

  /** Like {@link #collect}, with the inputs from outside that it once returned. */
  public void repeat(long tick, List<Object> fromOutside) {
    for (int i = 0; i < fromOutside.size(); i++) {
      if (fromOutside.get(i) == OWN) {
        // There may be none, if the game has changed since.
        makeOwnDue(tick);
      } else {
        due.add(fromOutside.get(i));
      }
    }
    while (makeOwnDue(tick)) {}
  }

  private boolean makeOwnDue(long tick) {
    InputQueue.Entry own = played.ownInputs().takeFor(tick);
    return own != null && due.add(own.input());
  }

  /** Takes the last input for delivered, and returns the next. */
  public @Nullable Object nextDue() {
    InputWatcher told = watcher;
    if (delivering != null && told != null) {
      told.delivered(delivering);
    }
    player = 0;
    if (due.peek() == PLAYER) {
      due.remove();
      player = playerOf(due.remove());
    }
    delivering = due.poll();
    return delivering;
  }

  /** Returns the input that the hooks are getting now. */
  public @Nullable Object delivering() {
    return delivering;
  }

  /** Returns whose input the hooks are getting now, or 0 if they are getting none. */
  public int player() {
    return player;
  }

  /** Returns whether the latest tick had an input that neither a step nor a source gave. */
  public boolean wasAnySentFromOutside() {
    return anySentFromOutside;
  }

  public @Nullable InputWatcher watcher() {
    return watcher;
  }

  public void setWatcher(InputWatcher newWatcher) {
    watcher = newWatcher;
  }

  /** Takes the names of the input types that a replay's game had when it was recorded. */
  public void setRecordedTypes(List<String> names) {
    recordedTypes = names;
  }

  public boolean wasRecordedWithout(String typeName) {
    return recordedTypes != null && !recordedTypes.contains(typeName);
  }

  public void dropDue() {
    due.clear();
    delivering = null;
    player = 0;
  }

  /** Takes note that another tick is next. What was waiting for the next still is. */
  public void jumpTo(long tick) {
    synchronized (this) {
      outside.relabel(nextTick, tick);
      nextTick = tick;
    }
    InputWatcher told = watcher;
    if (told != null) {
      told.wentBack();
    }
  }

  /** Takes note that the step under way has called for a restore or a seek. */
  public void askedToGoBack() {
    InputWatcher told = watcher;
    if (told != null) {
      told.askedToGoBack();
    }
  }

  public synchronized void close() {
    closed = true;
  }

  public synchronized boolean isClosed() {
    return closed;
  }

  /** Lets go of those whose tick will never come. */
  public synchronized void dropWaiting() {
    outside.clear();
    played.ownInputs().clear();
  }
}
