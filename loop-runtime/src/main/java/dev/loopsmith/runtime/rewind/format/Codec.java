package dev.loopsmith.runtime.rewind.format;

import dev.loopsmith.InputCodec;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.state.Unsaved;
import java.util.Objects;
import java.util.function.Predicate;

/** Gives one input the bytes that it has in a recording. It never changes. */
@Unsaved
public final class Codec implements InputCodec {
  private final GameTypes types;
  private final Header header;
  private final Predicate<Object> hooks;
  private final long signature;

  /**
   * Makes that of a game.
   *
   * @param types a description that nothing else uses, with the same seed on every peer
   * @param hooks says whether a hook takes an input
   */
  public Codec(GameTypes types, Predicate<Object> hooks) {
    this.types = types;
    this.hooks = hooks;
    header = types.header();
    if (!types.unrecordable().isEmpty()) {
      throw new IllegalStateException(
          "The inputs of "
              + header.loopName
              + " cannot be sent to other players: "
              + String.join("; ", types.unrecordable())
              + ". An input may be a primitive, a string or an enum, or a record, final class, sealed type, array or list of those");
    }
    Hash hash = new Hash();
    for (byte part : header.toBytes()) {
      hash.number(part);
    }
    signature = hash.finishWhole();
  }

  @Override
  public boolean takes(Object input) {
    return hooks.test(Checks.notNull("input", input));
  }

  @Override
  public byte[] encode(Object input) {
    if (!takes(input)) {
      throw new IllegalArgumentException(
          "No @OnInput method of "
              + header.loopName
              + " takes a "
              + input.getClass().getName()
              + ". Add one, or send another type");
    }
    try {
      Bytes out = new Bytes();
      types.writeInput(input, out);
      return out.toArray();
    } catch (RuntimeException failure) {
      throw refusal("This " + input.getClass().getName() + " cannot be sent", failure);
    }
  }

  @Override
  public Object decode(byte[] bytes) {
    Cursor in = new Cursor(Checks.notNull("bytes", bytes));
    try {
      Damage.unless(bytes.length <= Blocks.MOST_BYTES, "they are over 256 KB");
      String type = header.inputTypes.get(in.numberUpTo(header.inputTypes.size() - 1));
      Cursor value = in.copy();
      // Once this has passed, each element that a count promises is known to be there.
      Damage.unless(ValueReader.skip(header, type, in), "the input is null");
      Damage.unless(!in.hasMore(), "more follows the input");
      return Objects.requireNonNull(ValueReader.make(header, type, value, types));
    } catch (Throwable failure) {
      // Errors too: a stranger's values may fail an assertion, or give the size of an array.
      throw refusal("These bytes are no input of " + header.loopName, failure);
    }
  }

  private static IllegalArgumentException refusal(String what, Throwable cause) {
    String why = cause instanceof Damage ? cause.getMessage() : Printable.of(cause.toString());
    return new IllegalArgumentException(what + ": " + why, cause);
  }

  @Override
  public long signature() {
    return signature;
  }
}
