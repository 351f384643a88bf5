package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.platform.Facilities;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Tells a class that has no fields from one whose fields reflection does not list. */
final class HiddenFields {
  /**
   * The bytes of each kind of constant in a class file, by its tag. Text has a length of its own.
   */
  private static final int[] CONSTANT_BYTES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private static final int TEXT = 1;

  private HiddenFields() {}

  static boolean areIn(Class<?> type) {
    for (Class<?> each = type;
        each != null && !Types.isOfPlatform(each);
        each = each.getSuperclass()) {
      Class<?> asked = each;
      if (each.getDeclaredFields().length == 0
          && Facilities.either(() -> mayHaveFields(asked), () -> false)) {
        return true;
      }
    }
    return false;
  }

  private static boolean mayHaveFields(Class<?> type) {
    if (System.getProperty("org.graalvm.nativeimage.imagecode") != null) {
      // A native image shows a class or not, as it was told, and any class has a constructor.
      return !Types.isLambda(type) && type.getDeclaredConstructors().length == 0;
    }
    try (InputStream file =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return file == null
          ? Values.class.getDeclaredFields().length == 0
          : countFields(new DataInputStream(new BufferedInputStream(file))) > 0;
    } catch (IOException | IndexOutOfBoundsException unreadable) {
      return false;
    }
  }

  private static int countFields(DataInputStream file) throws IOException {
    // The magic number and the version.
    file.readLong();
    for (int left = file.readUnsignedShort() - 1; left > 0; left--) {
      int tag = file.readUnsignedByte();
      file.readFully(new byte[tag == TEXT ? file.readUnsignedShort() : CONSTANT_BYTES[tag]]);
      // A long or a double counts as two.
      left -= CONSTANT_BYTES[tag] / Long.BYTES;
    }
    // The flags, the name and the superclass, and then the interfaces.
    file.readFully(new byte[3 * Short.BYTES]);
    file.readFully(new byte[file.readUnsignedShort() * Short.BYTES]);
    return file.readUnsignedShort();
  }
}
