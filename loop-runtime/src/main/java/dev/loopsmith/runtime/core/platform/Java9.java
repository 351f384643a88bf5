package dev.loopsmith.runtime.core.platform;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The calls that need Java 9. On an older JVM this class is never loaded. */
@NewerJava
final class Java9 {
  private Java9() {}

  static void spinHint() {
    Thread.onSpinWait();
  }

  static void storeFence() {
    VarHandle.storeStoreFence();
  }

  static void loadFence() {
    VarHandle.acquireFence();
  }

  static void log(String logger, String level, String message, @Nullable Throwable cause) {
    System.getLogger(logger).log(System.Logger.Level.valueOf(level), message, cause);
  }

  static ClassLoader platformLoader() {
    return ClassLoader.getPlatformClassLoader();
  }

  static @Nullable String moduleOf(Class<?> type) {
    return type.getModule().getName();
  }

  static List<String> providersIn(byte[] descriptor, String service) throws IOException {
    return ModuleDescriptor.read(new ByteArrayInputStream(descriptor)).provides().stream()
        .filter(provides -> provides.service().equals(service))
        .flatMap(provides -> provides.providers().stream())
        .collect(Collectors.toList());
  }

  static boolean canRead(String module) {
    Module found = ModuleLayer.boot().findModule(module).orElse(null);
    return found != null && Java9.class.getModule().canRead(found);
  }

  static boolean isInImage(String module) {
    return ModuleFinder.ofSystem().find(module).isPresent();
  }

  static MethodHandles.Lookup privateLookupIn(Class<?> type) throws IllegalAccessException {
    readModuleOf(type);
    return MethodHandles.privateLookupIn(type, MethodHandles.lookup());
  }

  static void readModuleOf(Class<?> type) {
    Java9.class.getModule().addReads(type.getModule());
  }

  static @Nullable InputStream resourceOf(ClassLoader loader, String file) throws IOException {
    return loader.getUnnamedModule().getResourceAsStream(file);
  }
}
