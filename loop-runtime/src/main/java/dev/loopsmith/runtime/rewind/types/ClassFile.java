package dev.loopsmith.runtime.rewind.types;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/** What the head of a class's file says of it, whatever reflection shows. */
public final class ClassFile {
  private static final int FIRST_MEMBER_TAG = 9;
  private static final int LAST_MEMBER_TAG = 11;

  /** Each of a server's rooms asks again. */
  private static final Map<Class<?>, @Nullable ClassFile> BY_CLASS =
      Collections.synchronizedMap(new WeakHashMap<>());

  final int fieldCount;

  /** The names of the classes whose fields or methods its code uses. */
  public final Set<String> usedClasses = new HashSet<>();

  private ClassFile(ClassReader file) {
    char[] text = new char[file.getMaxStringLength()];
    for (int index = 1; index < file.getItemCount(); index++) {
      int offset = file.getItem(index);
      // The second half of a long or a double has no offset.
      int tag = offset == 0 ? 0 : file.readByte(offset - 1);
      if (tag >= FIRST_MEMBER_TAG && tag <= LAST_MEMBER_TAG) {
        usedClasses.add(file.readClass(offset, text).replace('/', '.'));
      }
    }
    // It follows the flags, the name, the superclass, and the interfaces with their count.
    fieldCount =
        file.readUnsignedShort(file.header + (4 + file.getInterfaces().length) * Short.BYTES);
  }

  /** Returns null if the class has no file that can be read, as on Android. */
  public static @Nullable ClassFile of(Class<?> type) {
    if (!BY_CLASS.containsKey(type)) {
      // No lock is held meanwhile, since the loader is the game's.
      BY_CLASS.put(type, read(type));
    }
    return BY_CLASS.get(type);
  }

  private static @Nullable ClassFile read(Class<?> type) {
    try (InputStream file =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return file == null ? null : new ClassFile(new ClassReader(withoutVersion(file)));
    } catch (IOException | RuntimeException unreadable) {
      return null;
    }
  }

  /** ASM refuses a version that it does not know, though the head is the same in all of them. */
  public static InputStream withoutVersion(InputStream file) throws IOException {
    new DataInputStream(file).readLong();
    return new SequenceInputStream(new ByteArrayInputStream(new byte[Long.BYTES]), file);
  }
}
