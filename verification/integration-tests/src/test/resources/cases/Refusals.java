import dev.loopsmith.*;
import java.nio.file.*;
import java.time.Duration;

/** What a browser refuses or ignores. */
final class Refusals {
  static void run() {
    Path file = Paths.get("file");
    attempt("run", () -> World.fixed().build().run());
    attempt("start", () -> World.fixed().build().start());
    attempt("onStall", () -> World.fixed().onStall(Duration.ofSeconds(1), stall -> {}));
    attempt("a plugin's name", () -> World.fixed().waitStrategy("halving").build());
    attempt("setWaitStrategy", () -> World.fixed().build().setWaitStrategy("halving"));
    attempt("traceFile", () -> World.fixed().traceFile(file).build());
    attempt("record", () -> World.fixed().record(file).build());
    attempt("replay", () -> World.fixed().replay(file).build());
    attempt("pluginDirectory", () -> World.fixed().pluginDirectory(file).build());
    attempt("use", () -> World.fixed().use("inspector").build());
    Cases.print("refusals", "probe", () -> {
      LoopProbe probe = World.fixed().build().probe();
      return probe.timesFrames() + " " + probe.canSeek() + " " + probe.isVerifying() + " "
          + probe.hasRollback() + " " + probe.stackTrace().length + " " + probe.waitStrategies().get(0);
    });

    Loop full = World.fixed().build();
    attempt("too many tasks", () -> overfill(() -> full.execute(() -> {})));
    attempt("too many inputs", () -> overfill(() -> full.send("key")));
    Loop stopped = World.fixed().build();
    stopped.close();
    attempt("a late task", () -> stopped.execute(() -> {}));
    Loop first = runningLoop();
    endWith("a last task's successor", first, () -> first.execute(() -> {}));
    endWith("a last task's task for another loop", runningLoop(), () -> stopped.execute(() -> {}));

    Cases.print("refusals", "stopOnExit and properties", () -> {
      for (String name : new String[] {"record", "replay", "trace", "plugins"}) {
        System.setProperty("loopsmith." + name, "missing/file");
      }
      System.setProperty("loopsmith.stall", "1");
      Loop loop = World.fixed().stopOnExit(true).build();
      for (int frame = 0; frame < 3; frame++) {
        loop.advance(20_000_000);
      }
      loop.close(Duration.ZERO);
      return loop.metrics().frames() + " frames, " + loop.state();
    });
  }

  private static void attempt(String name, Runnable call) {
    Cases.print("refusals", name, () -> {
      try {
        call.run();
        return "allowed";
      } catch (UnsupportedOperationException e) {
        return "unsupported: " + e.getMessage();
      } catch (IllegalStateException e) {
        return "illegal state: " + e.getMessage();
      }
    });
  }

  private static void overfill(Runnable add) {
    for (int i = 0; i <= 10_000; i++) {
      add.run();
    }
  }

  private static Loop runningLoop() {
    Loop loop = World.fixed().onError(failure -> {}).build();
    loop.advance(0);
    return loop;
  }

  private static void endWith(String name, Loop loop, Runnable lastTask) {
    Cases.print("refusals", name, () -> {
      loop.execute(lastTask);
      loop.close();
      return loop.metrics().errors() + " errors";
    });
  }
}
