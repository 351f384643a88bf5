package dev.loopsmith.runtime.plugins;

import dev.loopsmith.spi.WaitStrategyProvider;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/**
 * Loads one plugin. Its own jars win over the game's, so the two may use different versions of a
 * library; but Loopsmith always comes from the game, even if the plugin bundles a copy.
 */
final class PluginClassLoader extends URLClassLoader {
  private static final ClassLoader GAME = WaitStrategyProvider.class.getClassLoader();

  private final List<String> providerClassNames;

  PluginClassLoader(String name, URL[] jars, List<String> providerClassNames) {
    super(name, jars, ClassLoader.getPlatformClassLoader());
    this.providerClassNames = providerClassNames;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith("dev.loopsmith.")) {
      String packageName = name.substring(0, name.lastIndexOf('.'));
      if (List.of("dev.loopsmith", "dev.loopsmith.spi", "dev.loopsmith.runtime")
          .contains(packageName)) {
        return Class.forName(name, false, GAME);
      }
    }
    try {
      return super.findClass(name);
    } catch (ClassNotFoundException notInPlugin) {
      return Class.forName(name, false, GAME);
    }
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    if (!name.equals(ServiceList.FILE)) {
      return super.getResources(name);
    }
    List<URL> files = new ArrayList<>();
    for (String className : providerClassNames) {
      files.add(ServiceList.fileNaming(className));
    }
    return Collections.enumeration(files);
  }
}
