package dev.loopsmith.runtime.core.platform;

import java.awt.Image;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.ImageObserver;
import java.awt.image.Raster;
import java.awt.image.VolatileImage;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.BitSet;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.ImageIcon;
import org.jspecify.annotations.Nullable;

/**
 * Tells how much data the platform's own objects hold, whose fields are closed. It asks only what
 * changes nothing. Not for a browser.
 */
public final class Storage {
  private static final int PIXEL_BYTES = 4;

  private Storage() {}

  /** Returns the object that has this one's data, and may share it with others; or else null. */
  public static @Nullable Object behind(Object object) {
    if (object instanceof Buffer) {
      return ((Buffer) object).hasArray() ? ((Buffer) object).array() : null;
    } else if (object instanceof Optional) {
      return ((Optional<?>) object).orElse(null);
    } else if (object instanceof AtomicReference) {
      return ((AtomicReference<?>) object).get();
    }
    return isOfDesktop(object) ? Desktop.behind(object) : null;
  }

  /** Returns roughly the memory of the data that it has itself, in the heap or outside. */
  public static double bytesOf(Object object) {
    if (object instanceof BigInteger) {
      return ((BigInteger) object).bitLength() / 8.0;
    } else if (object instanceof BigDecimal) {
      return bytesOf(((BigDecimal) object).unscaledValue());
    } else if (object instanceof Buffer) {
      Buffer buffer = (Buffer) object;
      return buffer.hasArray() ? 0 : (double) buffer.capacity() * widthOf(buffer);
    } else if (object instanceof BitSet) {
      return ((BitSet) object).size() / 8.0;
    } else if (object instanceof StringBuilder || object instanceof StringBuffer) {
      return 2.0 * ((CharSequence) object).length();
    } else if (object instanceof ByteArrayOutputStream) {
      return 2.0 * ((ByteArrayOutputStream) object).size();
    } else if (object instanceof CharArrayWriter) {
      return 4.0 * ((CharArrayWriter) object).size();
    } else if (object instanceof StringWriter) {
      return bytesOf(((StringWriter) object).getBuffer());
    }
    return isOfDesktop(object) ? Desktop.bytesOf(object) : bytesOfOtherImage(object);
  }

  private static int widthOf(Buffer buffer) {
    if (buffer instanceof ByteBuffer) {
      return Byte.BYTES;
    } else if (buffer instanceof ShortBuffer || buffer instanceof CharBuffer) {
      return Short.BYTES;
    }
    return buffer instanceof LongBuffer || buffer instanceof DoubleBuffer
        ? Long.BYTES
        : Integer.BYTES;
  }

  /** By names, since the platform may have none of these classes. */
  private static boolean isOfDesktop(Object object) {
    for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
      if (type.getName().startsWith("java.awt.") || type.getName().startsWith("javax.swing.")) {
        return true;
      }
    }
    return false;
  }

  private static double bytesOfOtherImage(Object object) {
    for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
      if (type.getName().equals("android.graphics.Bitmap")
          || type.getName().equals("javafx.scene.image.Image")) {
        return PIXEL_BYTES * ask(type, "getWidth", object) * ask(type, "getHeight", object);
      }
    }
    return 0;
  }

  private static double ask(Class<?> type, String getter, Object object) {
    try {
      return ((Number) type.getMethod(getter).invoke(object)).doubleValue();
    } catch (ReflectiveOperationException unknown) {
      return 0;
    }
  }

  /** Only a game that has such objects loads this. */
  @NewerJava
  private static final class Desktop {
    static @Nullable Object behind(Object object) {
      if (object instanceof BufferedImage) {
        return ((BufferedImage) object).getRaster();
      } else if (object instanceof Raster) {
        return ((Raster) object).getDataBuffer();
      }
      return object instanceof ImageIcon ? ((ImageIcon) object).getImage() : null;
    }

    static double bytesOf(Object object) {
      if (object instanceof DataBuffer) {
        DataBuffer data = (DataBuffer) object;
        double elements = (double) data.getSize() * data.getNumBanks();
        return elements * DataBuffer.getDataTypeSize(data.getDataType()) / Byte.SIZE;
      } else if (object instanceof Image && !(object instanceof BufferedImage)) {
        Image image = (Image) object;
        return hasSize(image)
            ? (double) PIXEL_BYTES * image.getWidth(null) * image.getHeight(null)
            : 0;
      }
      return 0;
    }

    /** Asking for the size of one that is not loaded would load it. */
    private static boolean hasSize(Image image) {
      int size = ImageObserver.WIDTH | ImageObserver.HEIGHT;
      return image instanceof VolatileImage
          || (Toolkit.getDefaultToolkit().checkImage(image, -1, -1, null) & size) == size;
    }
  }
}
