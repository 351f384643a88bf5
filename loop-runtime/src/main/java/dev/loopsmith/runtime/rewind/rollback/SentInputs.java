package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.InputCodec;
import dev.loopsmith.runtime.core.control.InputSource;
import dev.loopsmith.runtime.core.control.Inputs;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.platform.Rejections;
import dev.loopsmith.runtime.core.played.InputQueue;
import dev.loopsmith.spi.LoopProtocol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * What this peer has sent, until its protocol takes it. None of it is played state. Any thread may
 * send. The class is not final, since TeaVM would then build its methods into every page.
 */
public class SentInputs {
  private static final class Sent {
    final long tick;
    final long number;

    /** An input's bytes, or an {@link InputSource}. */
    final Object content;

    Sent(long tick, long number, Object content) {
      this.tick = tick;
      this.number = number;
      this.content = content;
    }
  }

  private final Play play;
  private final LoopProtocol protocol;
  private final InputCodec codec;
  private final PriorityQueue<Sent> waiting =
      new PriorityQueue<>(1, (one, other) -> Long.compare(one.tick, other.tick));
  private volatile List<InputSource> sources = Collections.emptyList();
  private volatile boolean wasTaken;
  private long takenTick;
  private long sent;
  private int waitingSends;

  /** What the sources have just given, in a list that is reused. */
  private final List<Object> given = new ArrayList<>();

  SentInputs(Play play, LoopProtocol protocol, InputCodec codec) {
    this.play = play;
    this.protocol = protocol;
    this.codec = codec;
    takenTick = play.played.grids().nextTick() - 1;
  }

  /** Queues an input for this tick or the first that has not been taken, and returns which. */
  long send(long tick, Object input) {
    if (play.inputs.isClosed()) {
      return Inputs.NO_TICK;
    }
    byte[] bytes = codec.encode(input);
    return protocol.accepts(input, bytes.length) ? addSend(tick, bytes) : Inputs.NO_TICK;
  }

  private synchronized long addSend(long tick, byte[] bytes) {
    if (waitingSends == InputQueue.LIMIT) {
      throw Rejections.full(
          "The loop's input queue is full, with "
              + InputQueue.LIMIT
              + " inputs waiting for its protocol. Those for later ticks count too. Try again after a frame, or send fewer");
    }
    waitingSends++;
    return add(tick, bytes);
  }

  /** Queues a source, which bounds itself. Returns false if the loop takes no more inputs. */
  public boolean offer(InputSource source) {
    boolean isOpen = !play.inputs.isClosed();
    if (isOpen) {
      add(0, source);
    }
    return isOpen;
  }

  private synchronized long add(long tick, Object content) {
    long due = Math.max(tick, takenTick + 1);
    waiting.add(new Sent(due, sent++, content));
    return due;
  }

  /** Has each new tick that is taken outside a pause ask this for inputs, after those sent. */
  public synchronized void askEachTick(InputSource source) {
    List<InputSource> more = new ArrayList<>(sources);
    more.add(source);
    sources = more;
  }

  /** Speed 0 does not count, since that is how a protocol waits for its peers. */
  public boolean isStandingStill() {
    return !wasTaken || play.controls.isHeld();
  }

  List<byte[]> take(long tick) {
    List<Sent> due = takeDue(tick);
    if (due == null) {
      return Collections.emptyList();
    }
    // Sources are asked outside the lock, since they hold their own as they offer.
    List<byte[]> taken = due.isEmpty() ? Collections.emptyList() : new ArrayList<>();
    for (int i = 0; i < due.size(); i++) {
      Object content = due.get(i).content;
      if (content instanceof InputSource) {
        taken = withInputsOf((InputSource) content, taken);
      } else {
        taken.add((byte[]) content);
      }
    }
    List<InputSource> asked = sources;
    for (int i = 0; i < asked.size() && !play.controls.isHeld(); i++) {
      taken = withInputsOf(asked.get(i), taken);
    }
    return taken;
  }

  /** Returns null if the tick has been taken before. */
  private synchronized @Nullable List<Sent> takeDue(long tick) {
    if (tick <= takenTick) {
      return null;
    }
    takenTick = Math.min(tick, Long.MAX_VALUE - 1);
    wasTaken = true;
    if (!isAnyDue(tick)) {
      return Collections.emptyList();
    }
    List<Sent> due = new ArrayList<>();
    while (isAnyDue(tick)) {
      Sent next = waiting.remove();
      waitingSends -= next.content instanceof InputSource ? 0 : 1;
      due.add(next);
    }
    due.sort(Comparator.comparingLong(next -> next.number));
    return Collections.unmodifiableList(due);
  }

  private boolean isAnyDue(long tick) {
    Sent first = waiting.peek();
    return first != null && first.tick <= tick;
  }

  /** A tick with no input makes no list. */
  private List<byte[]> withInputsOf(InputSource source, List<byte[]> taken) {
    given.clear();
    source.addTo(given);
    List<byte[]> all = taken.isEmpty() && !given.isEmpty() ? new ArrayList<>() : taken;
    for (int i = 0; i < given.size(); i++) {
      all.add(codec.encode(given.get(i)));
    }
    return all;
  }
}
