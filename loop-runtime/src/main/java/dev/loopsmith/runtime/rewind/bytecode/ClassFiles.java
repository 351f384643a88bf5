package dev.loopsmith.runtime.rewind.bytecode;

import dev.loopsmith.runtime.core.platform.Platform;
import dev.loopsmith.runtime.rewind.types.ClassFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;

/** The class files that one game's loader has. For one thread at a time. */
public final class ClassFiles {
  /** False on a platform that keeps none, such as Android. */
  public static final boolean EXIST =
      ClassFiles.class.getResource("/" + Type.getInternalName(ClassFiles.class) + ".class") != null;

  private final ClassLoader loader;
  private final Authors authors;
  private final Map<String, ClassInfo> byName = new HashMap<>();

  /** Why each class could not be read. */
  private final Map<String, String> unread = new LinkedHashMap<>();

  public ClassFiles(Class<?> game) {
    ClassLoader own = game.getClassLoader();
    loader = own == null ? ClassLoader.getSystemClassLoader() : own;
    authors = new Authors(loader, Type.getInternalName(game));
  }

  public Author authorOf(String name) {
    return authors.of(name);
  }

  public ClassInfo of(Class<?> type) {
    return named(Type.getInternalName(type));
  }

  /** Takes a name as class files have it. A class that cannot be read has no members. */
  public ClassInfo named(String name) {
    ClassInfo known = byName.get(name);
    if (known == null) {
      known = name.startsWith("[") ? new ClassInfo(this, name, Author.PLATFORM) : read(name);
      byName.put(name, known);
    }
    return known;
  }

  /** Returns the reason for each class that could not be read so far, by its name in Java. */
  public Map<String, String> unread() {
    return unread;
  }

  private ClassInfo read(String name) {
    Author author = authors.of(name);
    try (InputStream file = open(name + ".class", author)) {
      if (file != null) {
        return new ClassInfo(this, name, author).readFrom(readerOf(file, author));
      } else if (author == Author.GAME) {
        // A library may name classes that only some of its users have.
        noteUnread(name, "it has no class file");
      }
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError failure) {
      noteUnread(name, failure);
    }
    return new ClassInfo(this, name, author);
  }

  /** A loader would first search each of the JDK's modules, which takes longer than the reading. */
  private @Nullable InputStream open(String file, Author author) throws IOException {
    InputStream quick =
        author == Author.PLATFORM
            ? Object.class.getResourceAsStream("/" + file)
            : Platform.fromClassPath(loader, file);
    return quick != null ? quick : loader.getResourceAsStream(file);
  }

  private static ClassReader readerOf(InputStream file, Author author) throws IOException {
    // The JDK may be newer than ASM, and none of its code is read.
    return new ClassReader(author == Author.PLATFORM ? ClassFile.withoutVersion(file) : file);
  }

  /** A damaged file can claim any size and any depth. */
  void noteUnread(String name, Throwable failure) {
    boolean isNewer = String.valueOf(failure.getMessage()).startsWith("Unsupported class file");
    noteUnread(
        name,
        isNewer
            ? "it was compiled for a newer Java than this Loopsmith knows"
            : "its class file is damaged or cannot be opened");
  }

  private void noteUnread(String name, String reason) {
    unread.putIfAbsent(name.replace('/', '.'), reason);
  }
}
