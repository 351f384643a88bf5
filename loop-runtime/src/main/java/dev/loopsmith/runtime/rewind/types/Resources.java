package dev.loopsmith.runtime.rewind.types;

import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.runtime.rewind.libraries.TypeRule;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which classes stand for something outside the heap, and which may. */
public final class Resources {
  /** The platform's types whose objects are left out, with those of its own subtypes. */
  private static final Set<String> OF_PLATFORM = new HashSet<>();

  /** A class of anyone's with one of these supertypes may be a resource, or may hold the game. */
  private static final Set<String> SUSPECT =
      new HashSet<>(
          Arrays.asList(
              "java.lang.AutoCloseable",
              "java.util.concurrent.ExecutorService",
              "com.badlogic.gdx.utils.Disposable"));

  static {
    // Streams, threads, locks, clocks and loggers.
    list(
        "java.lang.", "AutoCloseable Thread ThreadGroup ClassLoader Runtime Process System$Logger");
    list("java.lang.management.", "PlatformManagedObject");
    list("java.util.", "Timer TimerTask ResourceBundle prefs.Preferences");
    list("java.util.logging.", "Logger Handler Level");
    list("java.util.concurrent.", "Executor ThreadFactory");
    list("java.util.concurrent.locks.", "Lock ReadWriteLock StampedLock Condition");
    list("java.time.", "Clock InstantSource");

    // What cannot change, but has no equals or text to compare it by.
    list("java.lang.", "Throwable StackTraceElement Module Package annotation.Annotation");
    list("java.lang.", "reflect.Type invoke.MethodHandle invoke.MethodType invoke.VarHandle");
    list(
        "java.", "util.EventObject util.regex.Pattern text.Collator time.format.DateTimeFormatter");
    list("java.net.", "URL InetAddress SocketAddress");
    list(
        "java.util.concurrent.atomic.",
        "AtomicIntegerFieldUpdater AtomicLongFieldUpdater AtomicReferenceFieldUpdater");

    // Windows, images and sounds.
    list(
        "java.awt.",
        "Component MenuComponent LayoutManager Toolkit Robot Desktop TrayIcon MediaTracker Cursor AWTKeyStroke KeyboardFocusManager datatransfer.Clipboard GraphicsEnvironment GraphicsDevice GraphicsConfiguration DisplayMode");
    list(
        "java.awt.",
        "Image Graphics Paint Stroke Composite RenderingHints RenderingHints$Key FontMetrics font.FontRenderContext font.GlyphVector font.LineMetrics font.TextLayout color.ColorSpace image.BufferStrategy image.BufferedImageOp image.ColorModel image.DataBuffer image.ImageProducer image.Raster image.SampleModel");
    list("javax.swing.", "Action ActionMap InputMap ButtonGroup Icon Timer border.Border");
    list("javax.imageio.", "ImageReader ImageWriter");
    list("javax.sound.sampled.", "AudioFormat Control Line$Info Mixer$Info");
    list("javax.sound.midi.", "MidiChannel Sequence Soundbank SoundbankResource");
    list("java.applet.", "AudioClip");
    list(
        "javafx.",
        "application.Application stage.Window stage.Screen animation.Animation animation.AnimationTimer");
    list(
        "javafx.scene.",
        "Node Scene Cursor canvas.GraphicsContext control.Dialog control.MenuItem effect.Effect image.Image image.PixelFormat image.PixelReader image.PixelWriter layout.Background layout.Border media.AudioClip media.Media media.MediaPlayer paint.Material paint.Paint shape.Mesh text.Font");
    list("android.content.", "Context SharedPreferences res.AssetManager res.Resources");
    list(
        "android.view.",
        "View Window WindowManager Display Choreographer InputEvent Surface SurfaceHolder GestureDetector");
    list(
        "android.graphics.",
        "Bitmap Canvas ColorFilter Paint Shader Typeface Xfermode drawable.Drawable");
    list("android.media.", "AudioManager AudioTrack MediaPlayer SoundPool");
    list("android.os.", "Handler Looper Vibrator PowerManager$WakeLock");
    list("android.", "app.Dialog hardware.Sensor hardware.SensorManager");
    list("org.teavm.jso.", "JSObject impl.JSWrapper");
  }

  private Resources() {}

  private static void list(String prefix, String names) {
    for (String name : names.split(" ", -1)) {
      OF_PLATFORM.add(prefix + name);
    }
  }

  /** Returns the class or its nearest superclass that is a known resource, if any is. */
  public static @Nullable Class<?> baseOf(Class<?> type) {
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      if (isKnown(each)) {
        return each;
      }
    }
    return null;
  }

  /** Returns whether the platform's type of this name is left out, with its own subtypes. */
  public static boolean isListed(String name) {
    return OF_PLATFORM.contains(name);
  }

  /** A game's class that only implements a listed interface is none. */
  private static boolean isKnown(Class<?> type) {
    Class<?> parent = type.getSuperclass();
    // A server with no display may stand a proxy in for a library's resource.
    if (parent != null
        && parent.getName().equals("java.lang.reflect.Proxy")
        && Types.hasRule(type, TypeRule.RESOURCE)) {
      return true;
    } else if (Types.isOfPlatform(type)) {
      return Types.isAny(type, OF_PLATFORM::contains);
    }
    return OF_PLATFORM.contains(type.getName())
        || (Library.of(type) != null && Types.hasRule(type, TypeRule.RESOURCE));
  }

  /** Returns why a class that is no known resource looks like one, or null if it does not. */
  public static @Nullable String suspicionOf(Class<?> type) {
    if (Types.isLambda(type) || Types.hasRule(type, TypeRule.SAVED)) {
      return null;
    }
    for (Class<?> each : Types.withSupertypes(type)) {
      if (SUSPECT.contains(each.getName())) {
        return "It is " + each.getSimpleName();
      }
    }
    return hasNativeMethods(type) ? "It has native methods" : null;
  }

  /** Returns why a library's class, or a subclass, can never go back, if that is so. */
  public static @Nullable String refusalOf(Class<?> type) {
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      Library library = Library.of(each);
      if (library != null) {
        return baseOf(each) == null ? library.refusalOf(each, hasNativeMethods(each)) : null;
      }
    }
    return null;
  }

  /** The platform's own do not count, or those of {@code Object} would. */
  private static boolean hasNativeMethods(Class<?> type) {
    return Types.withSupertypes(type).stream()
        .filter(each -> !Types.isOfPlatform(each))
        .anyMatch(each -> Types.declares(each, (name, modifiers) -> Modifier.isNative(modifiers)));
  }
}
