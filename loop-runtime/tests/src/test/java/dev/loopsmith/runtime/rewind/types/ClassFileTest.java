package dev.loopsmith.runtime.rewind.types;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassFileTest {
  private static final int MAJOR_VERSION_OFFSET = 6;

  /** Has interfaces, constants of two slots, and each kind of reference to a member. */
  static final class Sample implements LongSupplier, Cloneable {
    long count = 1234567890123L;
    double share = 0.3;
    CharSequence name = "";

    @Override
    public long getAsLong() {
      return Math.round(share) + name.length() + count + System.out.hashCode();
    }
  }

  @ParameterizedTest
  @ValueSource(shorts = {52, 61, 200})
  void anyVersionGivesTheSameAnswers(short version) throws IOException {
    byte[] bytes = bytesOfSample();
    ByteBuffer.wrap(bytes).putShort(MAJOR_VERSION_OFFSET, version);

    ClassFile file = ClassFile.of(sampleWhoseFileIs(bytes));

    assertThat(file.fieldCount).isEqualTo(3);
    assertThat(file.usedClasses)
        .contains(Sample.class.getName(), "java.lang.Math", "java.lang.CharSequence")
        .contains("java.lang.System")
        .doesNotContain("java.lang.Cloneable", ClassFileTest.class.getName());
  }

  @Test
  void aFileThatIsCutShortIsNoFile() throws IOException {
    assertThat(ClassFile.of(sampleWhoseFileIs(new byte[3]))).isNull();
    assertThat(ClassFile.of(sampleWhoseFileIs(Arrays.copyOf(bytesOfSample(), 40)))).isNull();
  }

  private static byte[] bytesOfSample() throws IOException {
    try (InputStream file = Sample.class.getResourceAsStream("ClassFileTest$Sample.class")) {
      return file.readAllBytes();
    }
  }

  private static Class<?> sampleWhoseFileIs(byte[] shown) throws IOException {
    byte[] real = bytesOfSample();
    return new ClassLoader() {
      final Class<?> sample = defineClass(null, real, 0, real.length);

      @Override
      public InputStream getResourceAsStream(String name) {
        return new ByteArrayInputStream(shown);
      }
    }.sample;
  }
}
