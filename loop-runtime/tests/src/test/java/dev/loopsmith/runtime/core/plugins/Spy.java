package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopListener;
import dev.loopsmith.spi.LoopPlugin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** What the plugins in a test's jars tell the test, and ask it. They share this class with it. */
public final class Spy {
  /** What a test has a plugin do in {@code attach}. */
  public interface Script {
    LoopListener attach(LoopPlugin plugin, Loop loop) throws Exception;
  }

  public static final List<LoopPlugin> MADE = new CopyOnWriteArrayList<>();
  public static final List<LoopPlugin> ATTACHED = new CopyOnWriteArrayList<>();
  public static volatile Script script;

  private Spy() {}

  static void reset() {
    MADE.clear();
    ATTACHED.clear();
    script = (plugin, loop) -> new LoopListener() {};
  }

  public static LoopListener attach(LoopPlugin plugin, Loop loop) {
    ATTACHED.add(plugin);
    try {
      return script.attach(plugin, loop);
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * Compiles the watchers {@code Alpha}, {@code Beta} and {@code Stays}, the strategy {@code Wait},
   * which is also called "alpha", and the broken {@code Nameless}, all in the package {@code
   * dev.loopsmith.spying}.
   */
  static PluginJar compile(Path scratch) throws IOException {
    return PluginJar.compile(
        scratch,
        Map.of(
            "Alpha.java",
            """
            package dev.loopsmith.spying;
            import dev.loopsmith.*;
            import dev.loopsmith.runtime.core.plugins.Spy;
            import dev.loopsmith.spi.*;
            public class Alpha implements LoopPlugin {
              { Spy.MADE.add(this); }
              public String name() { return getClass().getSimpleName(); }
              public String description() { return "Spies"; }
              public LoopListener attach(Loop loop) { return Spy.attach(this, loop); }
              public static class Beta extends Alpha {}
              public static class Stays extends Alpha { public boolean staysLoaded() { return true; } }
              public static class Nameless extends Alpha { public String name() { throw new Error("boom"); } }
              public static class Wait implements WaitStrategyProvider {
                public String name() { return "alpha"; }
                public WaitStrategy create() { return nanos -> {}; }
              }
            }
            """));
  }
}
