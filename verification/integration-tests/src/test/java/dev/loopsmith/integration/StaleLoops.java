package dev.loopsmith.integration;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Makes the loop of each game that is named, and says whether that worked. */
final class StaleLoops {
  private StaleLoops() {}

  public static void main(String[] games) throws ReflectiveOperationException {
    for (String name : games) {
      Constructor<?> constructor = Class.forName(name).getDeclaredConstructor();
      constructor.setAccessible(true);
      System.out.println(canMakeLoop(constructor.newInstance()) ? "made" : "failed");
    }
  }

  private static boolean canMakeLoop(Object game) throws ReflectiveOperationException {
    try {
      Class<?> loop = Class.forName(game.getClass().getName().replace('$', '_') + "Loop");
      Method create = loop.getDeclaredMethod("create", game.getClass());
      create.setAccessible(true);
      create.invoke(null, game);
      return true;
    } catch (LinkageError | InvocationTargetException stale) {
      return false;
    }
  }
}
