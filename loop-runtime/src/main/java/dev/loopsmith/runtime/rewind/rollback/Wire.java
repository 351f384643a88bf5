package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.InputCodec;
import dev.loopsmith.Loop;
import dev.loopsmith.runtime.core.control.Inputs;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.spi.LoopProtocol;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Joins a loop under rollback to its protocol, if it has one. The class is not final, since TeaVM
 * would then build its methods into every page.
 */
public class Wire {
  private final Play play;
  private final Loop loop;
  private final Supplier<InputCodec> codecMaker;

  private volatile @Nullable InputCodec codec;
  private @Nullable LoopProtocol protocol;

  /** Null without a protocol, and in a replay. */
  private @Nullable SentInputs sentInputs;

  private boolean hasEnded;

  public Wire(Play play, Loop loop, Supplier<InputCodec> codecMaker) {
    this.play = play;
    this.loop = loop;
    this.codecMaker = codecMaker;
  }

  /** For the builder to call, before any other thread has the loop. */
  public void connect(LoopProtocol given) {
    protocol = given;
    sentInputs = play.supervisor().isReplaying() ? null : new SentInputs(play, given, codec());
  }

  public @Nullable SentInputs sentInputs() {
    return sentInputs;
  }

  public boolean hasProtocol() {
    return protocol != null;
  }

  public void exchange(long elapsedNanos) {
    if (protocol != null && sentInputs != null) {
      try {
        protocol.exchange(loop, elapsedNanos);
      } catch (Throwable thrown) {
        play.failures.stopWith(thrown);
      }
    }
  }

  public long send(long tick, Object input) {
    return sentInputs == null ? Inputs.NO_TICK : sentInputs.send(tick, input);
  }

  boolean holdsGameOver() {
    return protocol != null && protocol.holdsGameOver();
  }

  public void end(boolean hasFailed) {
    if (protocol != null && !hasEnded) {
      hasEnded = true;
      protocol.onEnd(loop, hasFailed);
    }
  }

  public Map<String, String> figures() {
    return protocol == null || sentInputs == null ? Collections.emptyMap() : protocol.figures();
  }

  List<byte[]> takeSent(long tick) {
    if (protocol == null) {
      throw new IllegalStateException(
          play.name() + " keeps nothing for takeSent(). Give its builder protocol(...)");
    }
    return sentInputs == null ? Collections.emptyList() : sentInputs.take(tick);
  }

  /** Two threads may each make one, and either will do. */
  InputCodec codec() {
    InputCodec known = codec;
    if (known == null) {
      known = codecMaker.get();
      codec = known;
    }
    return known;
  }
}
