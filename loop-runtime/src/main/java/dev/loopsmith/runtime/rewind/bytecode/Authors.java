package dev.loopsmith.runtime.rewind.bytecode;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.runtime.rewind.types.Types;
import java.net.URL;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Tells a game's classes from its libraries'. A class's place decides, except in a fat jar, where
 * only its name is left to go by.
 */
final class Authors {
  /**
   * Those that a fat jar could not tell from a game's own packages, or that are often copied in.
   */
  private static final List<String> LIBRARIES =
      Arrays.asList("kotlin/", "kotlinx/", "ktx/", "scala/", "groovy/", "aurelienribon/");

  private static final Pattern LOOPSMITHS =
      Pattern.compile("dev/loopsmith/((runtime|spi|state|internal)/.*|[^/]*)");

  /** A domain's name backwards, with the account if the domain is a forge. */
  private static final Pattern DOMAIN =
      Pattern.compile(
          "(com|org|net|io|dev|edu|me|info|eu|de|fr|it|es|nl|be|ch|at|uk|se|no|fi|dk|pl|cz|ru|ua|pt|br|cn|jp|kr|ca|au|nz|in|us|xyz)/((github|gitlab|bitbucket|codeberg|itch|co|com|org)/)?[^/]+/");

  private final ClassLoader loader;
  private final String gameRoot;
  private final String gamePlace;
  private final List<String> ourPlaces;
  private final Map<String, Author> byPackage = new HashMap<>();

  Authors(ClassLoader loader, String game) {
    this.loader = loader;
    gameRoot = rootOf(game);
    gamePlace = placeOf(game);
    ourPlaces =
        Arrays.asList(
            placeOf(Type.getInternalName(Loop.class)),
            placeOf(Type.getInternalName(Authors.class)));
  }

  Author of(String name) {
    if (name.startsWith("dev/loopsmith/")
        && LOOPSMITHS.matcher(name).matches()
        && ourPlaces.contains(placeOf(name))) {
      return Author.PLATFORM;
    }
    String inPackage = name.substring(0, name.lastIndexOf('/') + 1);
    Author author = byPackage.get(inPackage);
    if (author == null) {
      author = decide(name);
      byPackage.put(inPackage, author);
    }
    return author;
  }

  private Author decide(String name) {
    String dotted = name.replace('/', '.');
    if (Types.isOfPlatform(dotted) || placeOf(name).startsWith("jrt:/java.")) {
      return Author.PLATFORM;
    } else if (isKnownLibrary(name) && !placeOf(name).equals(looseGamePlace())) {
      return Author.LIBRARY;
    } else if (rootOf(name).equals(gameRoot)) {
      return Author.GAME;
    }
    String place = placeOf(name);
    if (place.startsWith("file:") || place.equals(looseGamePlace())) {
      // An IDE gives each module of a project as a folder.
      return Author.GAME;
    }
    return place.equals(gamePlace) && !DOMAIN.matcher(name).lookingAt()
        ? Author.GAME
        : Author.LIBRARY;
  }

  /** Returns the game's place unless that is a fat jar, which has our runtime too. */
  private @Nullable String looseGamePlace() {
    return ourPlaces.contains(gamePlace) ? null : gamePlace;
  }

  static boolean isKnownLibrary(String name) {
    return Library.of(name.replace('/', '.')) != null
        || LIBRARIES.stream().anyMatch(name::startsWith);
  }

  /** Returns the start of a name that its owner's other classes share. */
  static String rootOf(String name) {
    Matcher domain = DOMAIN.matcher(name);
    return name.substring(0, domain.lookingAt() ? domain.end() : name.indexOf('/') + 1);
  }

  /** Returns the address of the jar, folder or module that has a class, or else an empty text. */
  private String placeOf(String name) {
    URL file = loader.getResource(name + ".class");
    String place = file == null ? "" : file.toString();
    // The name itself may be escaped there.
    for (int slash = 0; slash >= 0; slash = name.indexOf('/', slash + 1)) {
      place = place.substring(0, Math.max(0, place.lastIndexOf('/')));
    }
    return place;
  }
}
