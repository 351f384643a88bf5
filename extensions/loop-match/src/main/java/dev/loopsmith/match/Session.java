package dev.loopsmith.match;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.spi.LoopProtocol;
import dev.loopsmith.state.Unsaved;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Ties a side to the life of its loop, and owns the transport and the temporary recording. */
@Unsaved
final class Session implements LoopProtocol {
  private static final int LINGER_TURNS = 200;
  private static final long LINGER_TURN_NANOS = 10_000_000;

  private final CompletableFuture<@Nullable Void> released = new CompletableFuture<>();
  private final MatchTransport transport;
  private final Board board;
  private final Side.Maker maker;
  private @Nullable Loop loop;
  private volatile @Nullable Side side;
  private @Nullable Path recording;
  private boolean isFinished;

  /** A tick that closes the match leaves it, though that stops the loop as a game's end does. */
  private volatile boolean isClosing;

  Session(MatchTransport transport, Board board, Side.Maker maker) {
    this.transport = transport;
    this.board = board;
    this.maker = maker;
  }

  synchronized <L extends Loop> L build(LoopBuilder<L> builder) {
    if (loop != null || isFinished) {
      throw new IllegalStateException(
          "A match has one loop, and this one has had it or is closed. Host or join another");
    }
    if (recording == null) {
      recording = newRecording();
    }
    if (recording != null) {
      builder.recordByDefault(recording);
    }
    // Ctrl-C too says goodbye and leaves no file, and a window without the focus holds up nobody.
    L built = builder.protocol(this).stopOnExit(true).pauseWhenInactive(false).build();
    loop = built;
    if (built.isReplaying()) {
      Board.warn("The loop is a replay, so its match neither sends nor answers");
    } else {
      built.setSpeed(0);
      side = maker.of(built);
    }
    return built;
  }

  private static @Nullable Path newRecording() {
    try {
      return Files.createTempFile("loopsmith-match-", ".replay");
    } catch (IOException failure) {
      Board.warn("The match is not recorded, since no temporary file can be made: " + failure);
      return null;
    }
  }

  @Override
  public void exchange(Loop running, long elapsedNanos) {
    Side mine = side;
    if (mine != null && board.ending() == null) {
      mine.exchange(elapsedNanos);
    }
    if (board.ending() != null) {
      running.stop();
    }
  }

  @Override
  public boolean accepts(Object input, int bytes) {
    if (!Entry.isOfPlayers(input)) {
      throw new IllegalArgumentException(
          "In a match, only Loopsmith sends a "
              + input.getClass().getSimpleName()
              + ". Send another type");
    } else if (bytes > Entry.MOST_INPUT_BYTES) {
      throw new IllegalArgumentException(
          "A "
              + input.getClass().getName()
              + " takes "
              + bytes
              + " bytes, and a match's limit is "
              + Entry.MOST_INPUT_BYTES
              + ". Send it in parts");
    }
    return board.plays;
  }

  @Override
  public Map<String, String> figures() {
    return board.figures();
  }

  @Override
  public boolean holdsGameOver() {
    board.isGameOver = board.isGameOver || !isClosing;
    return !isClosing && board.ending() == null;
  }

  @Override
  public void onEnd(Loop ended, boolean hasFailed) {
    finish(hasFailed);
  }

  void close() {
    Loop built;
    synchronized (this) {
      built = loop;
    }
    if (built == null) {
      finish(false);
    } else {
      isClosing = true;
      try {
        built.close();
      } finally {
        isClosing = false;
      }
    }
    if (built == null || built.state() == LoopState.STOPPED) {
      // Or the JVM might end before the last ticks have reached the guests.
      released.join();
    }
  }

  private synchronized void finish(boolean hasFailed) {
    if (isFinished) {
      return;
    }
    isFinished = true;
    Side mine = side;
    side = null;
    boolean isHandedOver = false;
    try {
      try {
        if (mine != null) {
          mine.leave(hasFailed ? Farewell.FAILED : Farewell.LEFT);
        }
      } finally {
        board.end(ownEnd(hasFailed));
        settleRecording(hasFailed || board.mismatch != null);
      }
      // Another transport may allow no thread but the loop's.
      if (mine != null && transport instanceof UdpTransport && mine.linger(0)) {
        handOver(mine);
        isHandedOver = true;
      }
    } finally {
      if (!isHandedOver) {
        release();
      }
    }
  }

  private MatchEnd ownEnd(boolean hasFailed) {
    if (hasFailed) {
      return new MatchEnd(
          MatchEnd.Cause.FAILED, "The match has ended here, since the game threw an exception");
    }
    return board.isGameOver
        ? MatchEnd.GAME_OVER
        : new MatchEnd(MatchEnd.Cause.LEFT, "This side has left the match");
  }

  /** The loop's thread may be a pool's, which must not wait. */
  private void handOver(Side mine) {
    Thread thread = new Thread(() -> lingerAndRelease(mine), "loopsmith-match-farewell");
    thread.setDaemon(true);
    try {
      // The only way to ask whether the JVM is exiting, when it would not wait for a thread.
      Runtime.getRuntime().removeShutdownHook(thread);
    } catch (IllegalStateException isExiting) {
      lingerAndRelease(mine);
      return;
    }
    thread.start();
  }

  private void lingerAndRelease(Side mine) {
    try {
      for (int turn = 0; turn < LINGER_TURNS && mine.linger(LINGER_TURN_NANOS); turn++) {
        LockSupport.parkNanos(LINGER_TURN_NANOS);
      }
    } finally {
      release();
    }
  }

  private void release() {
    try {
      transport.close();
    } finally {
      released.complete(null);
    }
  }

  /** The file is still empty if the game has a recording of its own. */
  private void settleRecording(boolean isWanted) {
    try {
      if (recording != null && isWanted && Files.size(recording) > 0) {
        Board.warn("This side's recording of the match is " + recording);
      } else if (recording != null) {
        Files.deleteIfExists(recording);
      }
    } catch (IOException failure) {
      Board.warn("The match's temporary recording cannot be deleted: " + failure);
    }
  }
}
