package dev.loopsmith.runtime.core.platform;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What newer JVMs offer, with a stand-in for each on Java 8. */
public final class Platform {
  static final boolean HAS_MODULES = jdkClass("java.lang.ModuleLayer") != null;

  /**
   * The class of virtual threads, which the JDK 17 that builds this cannot name; null before 19.
   */
  private static final @Nullable Class<?> VIRTUAL_THREAD = jdkClass("java.lang.BaseVirtualThread");

  private static volatile int fence;

  private Platform() {}

  static @Nullable Class<?> jdkClass(String name) {
    if (Browser.isTarget()) {
      return null;
    }
    try {
      return Class.forName(name, false, null);
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }

  public static boolean isOnVirtualThread() {
    return VIRTUAL_THREAD != null && VIRTUAL_THREAD.isInstance(Thread.currentThread());
  }

  /** Android has method handles, but runs composed ones more slowly than reflection. */
  public static boolean compilesMethodHandles() {
    return !Browser.isTarget() && !"Dalvik".equals(System.getProperty("java.vm.name"));
  }

  public static boolean hasFlightRecording() {
    return !Browser.isTarget() && FlightRecording.hasStarted();
  }

  public static void spinHint() {
    if (!Browser.isTarget() && HAS_MODULES) {
      Java9.spinHint();
    }
  }

  /** Keeps the writes before this call ahead of those after it. */
  public static void storeFence() {
    if (!Browser.isTarget() && HAS_MODULES) {
      Java9.storeFence();
    } else {
      fullFence();
    }
  }

  /** Keeps the reads before this call ahead of those after it. */
  public static void loadFence() {
    if (!Browser.isTarget() && HAS_MODULES) {
      Java9.loadFence();
    } else {
      fullFence();
    }
  }

  /** Nothing moves across a volatile write that a volatile read follows. */
  private static void fullFence() {
    fence = 0;
    if (fence != 0) {
      throw new AssertionError("Never thrown, but a shrinker would drop a read that is not used");
    }
  }

  /** Returns the loader of the JDK's own classes, where null is the bootstrap loader. */
  public static @Nullable ClassLoader jdkLoader() {
    return HAS_MODULES ? Java9.platformLoader() : ClassLoader.getSystemClassLoader().getParent();
  }

  /**
   * Returns null unless this is the class path's own loader on Java 9 or later, and has the file.
   */
  public static @Nullable InputStream fromClassPath(ClassLoader loader, String file)
      throws IOException {
    return HAS_MODULES && loader == ClassLoader.getSystemClassLoader()
        ? Java9.resourceOf(loader, file)
        : null;
  }

  /** Returns the name of a class's module, or null if it is in none. */
  public static @Nullable String moduleOf(Class<?> type) {
    return HAS_MODULES ? Java9.moduleOf(type) : null;
  }

  /** Returns the providers of a service that a {@code module-info.class} declares. */
  public static List<String> providersIn(byte[] descriptor, String service) throws IOException {
    if (!HAS_MODULES) {
      throw new IOException("Java 8 cannot read its module-info.class. Add a service file");
    }
    return Java9.providersIn(descriptor, service);
  }

  /** Returns the value of {@code --release} that suits this JVM. */
  public static String javaRelease() {
    return System.getProperty("java.specification.version", "8").replaceFirst("^1\\.", "");
  }
}
