package dev.loopsmith.runtime.rewind.format;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.Game;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The threads are real, so these wait for them. Only the test's time limit bounds that. */
class SharedThreadsTest {
  @TempDir Path folder;

  private static long writingThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("loopsmith-record"))
        .count();
  }

  private static void awaitNoThreads() throws InterruptedException {
    while (writingThreads() > 0) {
      Thread.sleep(10);
    }
  }

  @Test
  void manyRecordingsShareThreadsAndThoseThatAreDroppedLeaveNone() throws Exception {
    List<Loop> loops = new ArrayList<>();
    for (int room = 0; room < 300; room++) {
      loops.add(new Game().untimed().record(folder.resolve(room + ".replay")).build());
      loops.get(room).advance(room % 2 == 0 ? 0 : 40 * MILLI);
    }
    // A thread that the system holds up counts as stuck, so a busy host may have a few more.
    assertThat(writingThreads()).isLessThan(20);
    awaitNoThreads();
    for (int room = 0; room < loops.size(); room++) {
      loops.get(room).close();
      try (RecordingReader reader = RecordingReader.open(folder.resolve(room + ".replay"), null)) {
        while (reader.advance()) {}
        assertThat(reader.ticks()).isEqualTo(room % 2 == 0 ? 0 : 2);
      }
    }
    awaitNoThreads();
  }

  @Test
  void stuckDisksHoldUpNoOtherRecording() throws Exception {
    CompletableFuture<Void> unstuck = new CompletableFuture<>();
    List<RecordingWriter> writers = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      writers.add(writerOn(unstuck::join));
    }
    CountDownLatch written = new CountDownLatch(1);
    writers.add(writerOn(written::countDown));
    assertThat(written.await(4, TimeUnit.MINUTES)).isTrue();
    unstuck.complete(null);
    writers.forEach(RecordingWriter::close);
    awaitNoThreads();
  }

  @Test
  void theThreadsThatAStallBroughtLeaveWhileOthersGoOnWriting() throws Exception {
    CompletableFuture<Void> unstuck = new CompletableFuture<>();
    CountDownLatch allStuck = new CountDownLatch(50);
    Runnable stuck =
        () -> {
          allStuck.countDown();
          unstuck.join();
        };
    List<RecordingWriter> writers = Stream.generate(() -> writerOn(stuck)).limit(50).toList();
    assertThat(allStuck.await(4, TimeUnit.MINUTES)).isTrue();
    unstuck.complete(null);
    while (writingThreads() > 2) {
      writers.get(0).step();
      Thread.sleep(10);
    }
    writers.forEach(RecordingWriter::close);
    awaitNoThreads();
  }

  @Test
  void slowDisksAreWrittenSideBySide() throws Exception {
    AtomicInteger inside = new AtomicInteger();
    CountDownLatch eightAtOnce = new CountDownLatch(1);
    Runnable slow =
        () -> {
          if (inside.incrementAndGet() >= 8) {
            eightAtOnce.countDown();
          }
          LockSupport.parkNanos(eightAtOnce.getCount() * 20 * MILLI);
          inside.decrementAndGet();
        };
    List<RecordingWriter> writers = Stream.generate(() -> writerOn(slow)).limit(500).toList();
    assertThat(eightAtOnce.await(1, TimeUnit.MINUTES)).isTrue();
    writers.forEach(RecordingWriter::close);
    awaitNoThreads();
  }

  private static RecordingWriter writerOn(Runnable write) {
    OutputStream disk =
        new OutputStream() {
          @Override
          public void write(int value) {
            write.run();
          }

          @Override
          public void write(byte[] bytes, int from, int length) {
            write.run();
          }
        };
    GameTypes types = new GameTypes(new Header("Loop", Timing.FIXED, new double[] {60}, 0, 0));
    return new RecordingWriter(types, "game.replay", () -> Channels.newChannel(disk));
  }
}
