package dev.loopsmith.examples.duel.net;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * All that one side has to say of a game, so that any later report stands in for a lost one.
 *
 * @param sentMillis the sender's clock
 * @param echoMillis the latest {@code sentMillis} that it has had, plus the time since; or -1
 * @param tick the sender's next tick
 * @param advantage how far that was beyond the {@code tick} of the latest report, as that came
 * @param inputsHad the sender has the receiver's inputs for all ticks before this
 * @param agreed it has found the checksums of all ticks before this to agree
 */
@SuppressWarnings("ArrayRecordComponent") // Reports are never compared.
record Report(
    Status status,
    long sentMillis,
    long echoMillis,
    int tick,
    int advantage,
    int inputsHad,
    int agreed,
    int firstInput,
    byte[] inputs,
    int firstChecksum,
    long[] checksums) {
  static final int MOST_INPUTS = 2 * (Terms.MOST_INPUT_DELAY + Terms.MOST_WINDOW + 1);
  static final int MOST_CHECKSUMS = 120;

  private static final List<Status> STATUS_CODES =
      List.of(Status.PLAYING, Status.LEFT, Status.MISMATCH);

  enum Status {
    PLAYING,
    LEFT,
    /** The checksums of the tick {@code agreed} differ. */
    MISMATCH
  }

  Report {
    if (sentMillis < 0
        || echoMillis < -1
        || (tick | inputsHad | agreed | firstInput | firstChecksum) < 0
        || inputs.length > MOST_INPUTS
        || checksums.length > MOST_CHECKSUMS) {
      throw new IllegalArgumentException("A number is out of range");
    }
  }

  long inputsEnd() {
    return (long) firstInput + inputs.length;
  }

  long checksumsEnd() {
    return (long) firstChecksum + checksums.length;
  }

  void write(ByteBuffer out) {
    out.put((byte) STATUS_CODES.indexOf(status)).putLong(sentMillis).putLong(echoMillis);
    out.putInt(tick).putInt(advantage).putInt(inputsHad).putInt(agreed);
    out.putInt(firstInput).put((byte) inputs.length).put(inputs);
    out.putInt(firstChecksum).put((byte) checksums.length);
    for (long checksum : checksums) {
      out.putLong(checksum);
    }
  }

  static Report read(ByteBuffer in) {
    int status = Byte.toUnsignedInt(in.get());
    if (status >= STATUS_CODES.size()) {
      throw new IllegalArgumentException("There is no status " + status);
    }
    return new Report(
        STATUS_CODES.get(status),
        in.getLong(),
        in.getLong(),
        in.getInt(),
        in.getInt(),
        in.getInt(),
        in.getInt(),
        in.getInt(),
        readInputs(in),
        in.getInt(),
        readChecksums(in));
  }

  private static byte[] readInputs(ByteBuffer in) {
    byte[] inputs = new byte[Byte.toUnsignedInt(in.get())];
    in.get(inputs);
    return inputs;
  }

  private static long[] readChecksums(ByteBuffer in) {
    long[] checksums = new long[Byte.toUnsignedInt(in.get())];
    for (int i = 0; i < checksums.length; i++) {
      checksums[i] = in.getLong();
    }
    return checksums;
  }
}
