package dev.loopsmith.runtime.rewind.types;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the head of a class's file says of it, whatever reflection shows. */
public final class ClassFile {
  /** The bytes of each kind of constant, by its tag. */
  private static final int[] CONSTANT_BYTES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private static final int TEXT = 1;
  private static final int CLASS = 7;
  private static final int FIRST_MEMBER = 9;
  private static final int LAST_MEMBER = 11;

  final int fieldCount;

  /** The names of the classes whose fields or methods its code uses. */
  public final Set<String> usedClasses = new HashSet<>();

  private ClassFile(DataInputStream file) throws IOException {
    // The magic number and the version.
    file.readLong();
    String[] texts = new String[file.readUnsignedShort()];
    int[] namesOfClasses = new int[texts.length];
    List<Integer> ownersOfMembers = new ArrayList<>();
    for (int index = 1; index < texts.length; index++) {
      int tag = file.readUnsignedByte();
      if (tag == TEXT) {
        texts[index] = file.readUTF();
      } else if (tag == CLASS) {
        namesOfClasses[index] = file.readUnsignedShort();
      } else if (tag >= FIRST_MEMBER && tag <= LAST_MEMBER) {
        ownersOfMembers.add(file.readInt() >>> Short.SIZE);
      } else {
        file.readFully(new byte[CONSTANT_BYTES[tag]]);
        // A long or a double counts as two.
        index += CONSTANT_BYTES[tag] / Long.BYTES;
      }
    }
    ownersOfMembers.forEach(
        owner -> usedClasses.add(texts[namesOfClasses[owner]].replace('/', '.')));
    // The flags, the name and the superclass, and then the interfaces.
    file.readFully(new byte[3 * Short.BYTES]);
    file.readFully(new byte[file.readUnsignedShort() * Short.BYTES]);
    fieldCount = file.readUnsignedShort();
  }

  /** Returns null if the class has no file that can be read, as on Android. */
  public static @Nullable ClassFile of(Class<?> type) {
    try (InputStream file =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return file == null
          ? null
          : new ClassFile(new DataInputStream(new BufferedInputStream(file)));
    } catch (IOException | RuntimeException unreadable) {
      return null;
    }
  }
}
