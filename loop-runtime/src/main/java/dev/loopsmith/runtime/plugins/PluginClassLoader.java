package dev.loopsmith.runtime.plugins;

import dev.loopsmith.runtime.platform.Platform;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.regex.Pattern;

/**
 * Loads one plugin. Its own jars win over the game's, so the two may use different versions of a
 * library; but Loopsmith always comes from the game, even if the plugin bundles a copy.
 */
final class PluginClassLoader extends URLClassLoader {
  private static final ClassLoader GAME = WaitStrategyProvider.class.getClassLoader();
  private static final Pattern SHARED =
      Pattern.compile("dev\\.loopsmith\\.(spi\\.|runtime\\.)?[^.]+");

  PluginClassLoader(URL[] classPath) {
    super(classPath, Platform.jdkLoader());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (SHARED.matcher(name).matches()) {
      return Class.forName(name, false, GAME);
    }
    try {
      return super.findClass(name);
    } catch (ClassNotFoundException notInPlugin) {
      return Class.forName(name, false, GAME);
    }
  }
}
