package dev.loopsmith.benchmarks.pacing;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;
import org.agrona.concurrent.NoOpIdleStrategy;
import org.lwjgl.glfw.GLFW;

/** The other ways to pace a loop. The libraries' own classes are called. */
enum Peer {
  BARE_SPIN("bare-spin"),
  LIBGDX("libGDX"),
  JMONKEY("jMonkeyEngine"),
  AGRONA("Agrona-backoff"),
  EXECUTOR("scheduleAtFixedRate"),
  TEXTBOOK("textbook-sleep");

  final String label;

  Peer(String label) {
    this.label = label;
  }

  /** Does slow set-up, ahead of the workload's clock. */
  void prepare() {
    if (this == LIBGDX) {
      // Sync uses GLFW only for its timer, which is the same without a window system.
      GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_NULL);
      if (!GLFW.glfwInit()) {
        throw new IllegalStateException("GLFW did not start");
      }
    }
  }

  void play(Workload workload) throws Throwable {
    switch (this) {
      case BARE_SPIN -> idleToGrid(workload, NoOpIdleStrategy.INSTANCE);
      case AGRONA -> idleToGrid(workload, new BackoffIdleStrategy());
      case LIBGDX -> syncEachFrame(workload, gdxSync());
      case JMONKEY -> syncEachFrame(workload, jmeSync());
      case EXECUTOR -> schedule(workload);
      case TEXTBOOK -> sleepTheRest(workload);
    }
  }

  private static void idleToGrid(Workload workload, IdleStrategy idle) {
    long origin = System.nanoTime();
    for (long start = origin; workload.frame(start); start = System.nanoTime()) {
      long slot = (long) ((double) (start - origin) / workload.periodNanos) + 1;
      long deadline = origin + (long) Math.ceil((double) slot * workload.periodNanos);
      idle.reset();
      while (System.nanoTime() - deadline < 0) {
        idle.idle();
      }
    }
  }

  private static MethodHandle gdxSync() throws ReflectiveOperationException {
    Class<?> type = Class.forName("com.badlogic.gdx.backends.lwjgl3.Sync");
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
        .bind(constructor.newInstance(), "sync", MethodType.methodType(void.class, int.class));
  }

  private static MethodHandle jmeSync() throws ReflectiveOperationException {
    Class<?> type = Class.forName("com.jme3.system.lwjgl.Sync");
    return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
        .findStatic(type, "sync", MethodType.methodType(void.class, int.class));
  }

  private static void syncEachFrame(Workload workload, MethodHandle sync) throws Throwable {
    while (workload.frame(System.nanoTime())) {
      sync.invokeExact(workload.rate);
    }
  }

  private static void schedule(Workload workload) throws InterruptedException {
    ScheduledExecutorService executor = Executors.newSingleThreadScheduledExecutor();
    CountDownLatch done = new CountDownLatch(1);
    Future<?> frames =
        executor.scheduleAtFixedRate(
            () -> {
              if (!workload.frame(System.nanoTime())) {
                executor.shutdown();
                done.countDown();
              }
            },
            0,
            Math.round(workload.periodNanos),
            TimeUnit.NANOSECONDS);
    done.await();
    frames.cancel(false);
  }

  private static void sleepTheRest(Workload workload) throws InterruptedException {
    for (long start = System.nanoTime(); workload.frame(start); start = System.nanoTime()) {
      Thread.sleep(Math.max(0, 1000 / workload.rate - (System.nanoTime() - start) / 1_000_000));
    }
  }
}
