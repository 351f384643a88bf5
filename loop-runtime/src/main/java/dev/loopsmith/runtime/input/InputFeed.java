package dev.loopsmith.runtime.input;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.control.InputSource;
import dev.loopsmith.runtime.core.control.Inputs;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.Rewind;
import dev.loopsmith.runtime.rewind.rollback.SentInputs;
import dev.loopsmith.state.Unsaved;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Sends a host's key and pointer events to a loop, as {@link KeyChange} and {@link PointerChange}
 * inputs. Any thread may call it. Make one for each host, and keep it: the loop does too.
 *
 * <p>It drops auto-repeat, merges the moves between two ticks, and never loses a release. While the
 * loop is paused it keeps only what is still different when a tick next runs. It sends only the
 * kinds of change that a hook takes, and in a replay none. With a protocol, as in a match, they go
 * to every peer. Under rollback with no protocol it sends none, and is there for {@link
 * #watchKeys}.
 *
 * <p>After the game has gone back, it brings an {@link InputState} up to the real keys with no
 * edge. Hooks get a release of each key that is down only in the restored game, and no second
 * press. It holds back a release that would itself take the game back again.
 */
@Unsaved
public final class InputFeed {
  /** Beyond this, as behind a hook that hangs, it does as in a pause. */
  private static final int MOST_WAITING = 1000;

  private final Play play;
  private final boolean hasRollback;
  private final boolean sendsKeys;
  private final boolean sendsLocations;
  private final boolean sendsPointer;
  private final BiConsumer<Devices, List<Object>> reporter;

  /** Null unless a protocol takes the inputs. */
  private final @Nullable SentInputs sentInputs;

  private final List<Consumer<KeyChange>> watchers = new CopyOnWriteArrayList<>();
  private Devices real = Devices.AT_REST;

  /** What the game will have been told once all that is waiting has reached it. */
  private Devices queued = Devices.AT_REST;

  private int waiting;
  private boolean warned;

  /** The last that is waiting, if that is a move alone. */
  private @Nullable Moment move;

  /**
   * Makes a feed.
   *
   * @throws IllegalArgumentException if no hook of the game takes either kind of change, and the
   *     loop is not under rollback
   */
  public InputFeed(Loop loop) {
    play = Play.of(Checks.notNull("loop", loop));
    sendsKeys = play.takes(new KeyChange(0, false));
    // If only a hook for any object took them, it would hear of every key twice for nothing.
    sendsLocations = play.names(new LocatedKeyChange(0, 0, false));
    sendsPointer = play.takes(new PointerChange(0, 0, 0));
    // A plain loop does not even load the class that knows.
    hasRollback = play.supervisor() != Supervisor.NONE && Rewind.hasRollback(play);
    sentInputs = hasRollback ? Rewind.sentInputsOf(play) : null;
    reporter =
        hasRollback ? new PeerReporter(sendsKeys)::tell : new Reporter(play, sendsKeys)::tell;
    if (sentInputs != null) {
      sentInputs.askEachTick(this::catchUp);
    }
    if (hasRollback) {
      return;
    } else if (!sendsKeys && !sendsLocations && !sendsPointer) {
      throw new IllegalArgumentException(
          "No @OnInput method of "
              + play.name()
              + " takes a KeyChange or a PointerChange. Add one, or the field \"@LoopPart(order = -1) final InputState input = new InputState();\"");
    }
    play.inputs.askEachTick(this::catchUp);
  }

  /**
   * Says that a key is down, or that every key of this code is up. Saying so again does nothing.
   */
  public void key(int code, boolean down) {
    changeKey(code, down, devices -> devices.withKey(code, down));
  }

  /**
   * Like {@link #key}, for a host in which keys share a code, as the two Shift keys do in AWT and
   * in a browser. The code is down while any of them is. A game that takes {@link LocatedKeyChange}
   * hears of each one.
   *
   * @param location any number that tells the keys of one code apart
   */
  public void keyAt(int code, int location, boolean down) {
    LocatedKeyChange change = new LocatedKeyChange(code, location, down);

    changeKey(code, down, devices -> devices.withKeyAt(change, sendsLocations));
  }

  private void changeKey(int code, boolean down, UnaryOperator<Devices> how) {
    boolean changed;
    synchronized (this) {
      Keys before = real.down();
      change(how.apply(real), false);
      changed = real.down() != before;
    }
    if (changed) {
      watchers.forEach(watcher -> watcher.accept(new KeyChange(code, down)));
    }
  }

  /**
   * Also tells a watcher of each press and release, at once and on the host's thread, even in a
   * pause or a replay. It is for keys that control the loop, and must leave the game alone.
   */
  public void watchKeys(Consumer<KeyChange> watcher) {
    watchers.add(Checks.notNull("watcher", watcher));
  }

  /**
   * Says where the pointer is, and which buttons are down.
   *
   * @param buttons a bit mask, such as {@link PointerChange#PRIMARY}
   */
  public synchronized void pointer(double x, double y, int buttons) {
    if (!Double.isFinite(x) || !Double.isFinite(y)) {
      throw Checks.refusal("The pointer's place", x + ", " + y, "finite");
    } else if (sendsPointer) {
      change(real.withPointer(new PointerChange(x, y, buttons)), buttons == real.buttons());
    }
  }

  /** Releases every key and button. Call it on losing the focus, after which no release comes. */
  public void releaseAll() {
    keysDown().forEachNotIn(Keys.NONE, code -> key(code, false));
    releaseButtons();
  }

  private synchronized Keys keysDown() {
    return real.down();
  }

  private synchronized void releaseButtons() {
    PointerChange last = real.pointer();
    if (last != null) {
      pointer(last.x(), last.y(), 0);
    }
  }

  private void change(Devices next, boolean isMove) {
    if (hasRollback && sentInputs == null) {
      warnIfUnheard();
    } else if (next != real && !isStandingStill() && waiting < MOST_WAITING) {
      if (real != queued) {
        // What changed in a pause came first.
        queue(real, false);
      }
      queue(next, isMove);
    }
    real = next;
  }

  private boolean isStandingStill() {
    return sentInputs == null ? play.controls.isStandingStill() : sentInputs.isStandingStill();
  }

  private void warnIfUnheard() {
    if (!warned
        && watchers.isEmpty()
        && (sendsKeys || sendsLocations || sendsPointer)
        && !play.supervisor().isReplaying()) {
      warned = true;
      Log.warn(
          "An InputFeed sends nothing to "
              + play.name()
              + ", which is under rollback, since the other players would not have it. Take the keys from watchKeys(), and give them to rollback().submit() on every peer");
    }
  }

  private void queue(Devices devices, boolean isMove) {
    queued = devices;
    if (isMove && move != null) {
      move.devices = devices;
      return;
    }
    Moment moment = new Moment(devices);
    if (offer(moment)) {
      waiting++;
      move = isMove ? moment : null;
    }
  }

  private boolean offer(Moment moment) {
    if (sentInputs != null) {
      return sentInputs.offer(moment);
    }
    return play.supervisor().allowsInput()
        && play.inputs.sendFromOutside(0, moment) != Inputs.NO_TICK;
  }

  /** Makes up for a pause, and for the game's having gone back. */
  private synchronized void catchUp(List<Object> inputs) {
    if (waiting == 0) {
      queued = real;
      reporter.accept(real, inputs);
    }
  }

  /** A place in the loop's queue. Its inputs depend on what the game has been told by then. */
  private final class Moment implements InputSource {
    Devices devices;

    Moment(Devices devices) {
      this.devices = devices;
    }

    @Override
    public void addTo(List<Object> inputs) {
      synchronized (InputFeed.this) {
        waiting--;
        move = move == this ? null : move;
        reporter.accept(devices, inputs);
      }
    }
  }
}
