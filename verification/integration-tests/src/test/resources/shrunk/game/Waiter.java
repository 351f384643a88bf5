package game;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Update;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.logging.Logger;

/** Runs in real time, until a plugin has shown that it works or there is a warning. */
@LoopConfig
final class Waiter {
  private static final Logger LOG = Logger.getLogger("dev.loopsmith");

  private volatile boolean warned;

  static void waitWith(String strategy) {
    Waiter waiter = new Waiter();
    LOG.setFilter(record -> waiter.warned = true);
    WaiterLoop.builder(waiter).waitStrategy(strategy).build().run();
  }

  @Update
  void update(Loop loop) throws IOException {
    boolean works =
        loop.waitStrategy().equals("native") ? slack() == 1 : Boolean.getBoolean("dozed");
    if (works || warned) {
      System.out.println(loop.waitStrategy() + " works: " + works);
      loop.stop();
    }
  }

  private static long slack() throws IOException {
    Path thread = Paths.get("/proc/thread-self").toRealPath().getFileName();
    return Long.parseLong(Files.readAllLines(Paths.get("/proc/" + thread, "timerslack_ns")).get(0));
  }
}
