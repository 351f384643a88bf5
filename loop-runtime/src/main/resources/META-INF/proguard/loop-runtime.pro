# Rules for R8 and ProGuard, for loop-runtime and loop-api.

# These name classes that Java 8, Android or the game may lack, and use them only where they exist.
-dontwarn dev.loopsmith.runtime.core.platform.**
-dontwarn dev.loopsmith.runtime.awt.**
-dontwarn dev.loopsmith.runtime.micrometer.**
-dontwarn dev.loopsmith.runtime.rewind.contents.AwtContents, dev.loopsmith.runtime.rewind.contents.AreaContents

# ProGuard knows no signature of invokeExact.
-dontwarn dev.loopsmith.runtime.rewind.state.ComposedAccess

# A service file names this, for TeaVM's compiler alone.
-dontwarn org.teavm.classlib.ReflectionSupplier

# Only compilers need these annotations. Plugins use the second.
-dontwarn org.jspecify.annotations.**
-dontwarn com.google.auto.service.AutoService

# Code that needs a newer Java must not move into a class that an older one loads.
-keep,allowshrinking,allowobfuscation @dev.loopsmith.runtime.core.platform.NewerJava class dev.loopsmith.runtime.core.platform.** {
  <methods>;
}

# The fences look as if they did nothing.
-keepclassmembers,allowobfuscation class dev.loopsmith.runtime.core.platform.Platform {
  volatile <fields>;
  void *Fence();
}

# Flight Recorder reads the events' fields and annotations.
-keep class dev.loopsmith.runtime.core.platform.FlightEvents$* {
  <fields>;
}
-keepattributes RuntimeVisibleAnnotations

# Going back looks these up by name.
-keepclassmembers class dev.loopsmith.runtime.rewind.state.ComposedAccess {
  static *** putLong(...);
  static *** takeLong(...);
  static *** widen(...);
  static *** narrow(...);
  static *** areOne(...);
  static *** refreshSlot(...);
}

# ProGuard does not rename the first in a call of a method handle. Going back knows the libraries'
# classes and fields by name. They share one rule, since R8 remarks on a rule that matches nothing.
-keep class dev.loopsmith.runtime.rewind.state.Delta, com.badlogic.gdx.Screen, com.badlogic.gdx.utils.Disposable
-if class dev.loopsmith.runtime.rewind.state.Roots
-keepnames class dev.loopsmith.runtime.rewind.state.Delta, com.badlogic.gdx.**, com.badlogic.ashley.**, com.artemis.**, dev.dominion.ecs.**, it.unimi.dsi.fastutil.**, org.jbox2d.common.Timer, org.jbox2d.dynamics.Profile, org.slf4j.**, ch.qos.logback.classic.Logger, org.apache.logging.log4j.** {
  <fields>;
}

# The check of class files tells whose code a class is by its name. Decoy is left to be renamed,
# which is how the check learns that the other names say nothing.
-if class dev.loopsmith.runtime.rewind.state.Roots
-keepnames class !dev.loopsmith.runtime.rewind.bytecode.Decoy, dev.loopsmith.runtime.**, dev.loopsmith.spi.*, dev.loopsmith.state.*, dev.loopsmith.internal.*, kotlin.**
-if class dev.loopsmith.runtime.rewind.state.Roots
-keepclasseswithmembernames class * {
  static !final <fields>;
}

# It knows these methods by name, so they must not be inlined either.
-if class dev.loopsmith.runtime.rewind.state.Roots
-keepnames class dev.loopsmith.*, dev.loopsmith.runtime.generated.PartSlot, dev.loopsmith.runtime.awt.LoopAwtListeners, kotlin.Lazy, kotlin.random.Random, com.badlogic.gdx.Graphics, com.badlogic.gdx.Input, com.badlogic.gdx.math.MathUtils, com.badlogic.gdx.utils.*, it.unimi.dsi.fastutil.** {
  public *;
}
-if class dev.loopsmith.runtime.rewind.state.Roots
-keepnames class * extends dev.loopsmith.runtime.core.frame.Hooks {
  void run*(...);
}

# An enum's constants are state if their fields can change.
-if class dev.loopsmith.runtime.rewind.state.Roots
-keepclassmembers enum * {
  public static **[] values();
}

# What a game has marked must keep its mark, and must not be merged with what is not marked.
-keep,allowobfuscation @interface dev.loopsmith.state.*
-keep,allowobfuscation @dev.loopsmith.state.* interface *
-keep,allowshrinking,allowobfuscation @dev.loopsmith.state.* class *
-keep,allowshrinking,allowobfuscation class * extends @dev.loopsmith.state.* *
-keepclassmembers,allowshrinking,allowobfuscation class * {
  @dev.loopsmith.state.* <fields>;
  @dev.loopsmith.LoopPart static <fields>;
}
-keep,allowshrinking,allowobfuscation class * implements com.badlogic.gdx.utils.Disposable
-keep,allowshrinking,allowobfuscation class * implements java.lang.AutoCloseable
-keep,allowshrinking,allowobfuscation class dev.loopsmith.** implements dev.loopsmith.*

# No rule can tell which classes the builder is given, so a game that gives it any has none merged.
-if class dev.loopsmith.runtime.LoopBuilder {
  *** *(java.lang.Class[]);
}
-keep,allowshrinking,allowobfuscation !enum **

# Service files name the providers. One pattern stands for WaitStrategyProvider and LoopPlugin,
# since R8 remarks on a rule that matches nothing.
-keep class * implements dev.loopsmith.spi.*P* {
  public <init>();
}

# A plugin in a directory is not shrunk with the game, and links to these by name. A loop also
# looks up LoopListener.onMetrics, to make no snapshots for a listener that would ignore them.
-keep public class dev.loopsmith.*, dev.loopsmith.spi.*, dev.loopsmith.state.* {
  public *;
}
-keep class dev.loopsmith.runtime.AdaptiveStrategy {
  public <methods>;
}
