package dev.loopsmith.runtime.rewind.format;

import java.io.PrintStream;
import java.util.Objects;

/** One entry of a recording. The reader reuses the object. */
public final class Event {
  /** What an entry says, with its first byte. */
  public enum Type {
    /** A tick of a whole step. */
    TICK(1),
    /** A tick that is a whole number of nanoseconds longer than the last such. */
    LONGER_TICK(2),
    /** A tick that ends at a given game time. */
    TICK_UNTIL(3),
    INPUT(4),
    /** The next input is one that a tick sent. */
    OWN_INPUT(5),
    SUMS(6),
    RATE(7),
    END(8),
    /** The game goes to another tick. Format 1 has none. */
    JUMP(9),
    /** The checksum of the whole state after the last tick. Formats 1 and 2 have none. */
    STATE(10),
    /** Text for people, which the reader passes over. Formats 1 and 2 have none. */
    NOTE(12);

    final int code;

    Type(int code) {
      this.code = code;
    }
  }

  private static final Type[] TYPES = Type.values();

  /** The first byte of an input of another player than 0, which is read as any other input. */
  static final int PLAYERS_INPUT = 11;

  /** Leaves room to count on from there. */
  private static final long LAST_TICK = 1L << 62;

  private final Header header;
  private final int lastCode;
  private final int[] sums;
  private Type type = Type.END;
  private long number;
  private double real;
  private String note = "";

  // Of a jump.
  private long soughtMoment;
  private long tick;
  private double gameNanos;

  // An input stays in its block, which is far smaller than the objects that it describes.
  private int inputPlace;
  private int player;
  private Cursor input = new Cursor(new byte[0]);

  Event(Header header, int version) {
    lastCode = version == 1 ? Type.END.code : version == 2 ? Type.JUMP.code : Type.NOTE.code;
    this.header = header;
    sums = new int[header.members.size()];
  }

  void read(Cursor in) {
    int code = in.numberUpTo(lastCode);
    Damage.unless(code > 0, "an entry is of no known type");
    type =
        code == PLAYERS_INPUT ? Type.INPUT : code == Type.NOTE.code ? Type.NOTE : TYPES[code - 1];
    switch (type) {
      case LONGER_TICK:
        number = in.signed();
        break;
      case TICK_UNTIL:
        real = in.real();
        break;
      case INPUT:
        player = code == PLAYERS_INPUT ? (int) in.bits(1) : 0;
        Damage.unless(
            code != PLAYERS_INPUT || player > 0, "an input of another player is of player 0");
        inputPlace = in.numberUpTo(header.inputTypes.size() - 1);
        input = in.copy();
        Damage.unless(ValueReader.skip(header, inputType(), in), "an input is null");
        break;
      case SUMS:
        for (int member = 0; member < sums.length; member++) {
          sums[member] = (int) in.bits(Short.BYTES);
        }
        break;
      case STATE:
        Damage.unless(header.stateHash != Header.NO_HASH, "a state's checksum is of no hash");
        number = in.bits(Integer.BYTES);
        break;
      case NOTE:
        note = in.name();
        break;
      case RATE:
      case END:
        number = in.numberUpTo(Integer.MAX_VALUE);
        real = type == Type.RATE ? in.rate() : 0;
        break;
      case JUMP:
        number = in.numberUpTo(Integer.MAX_VALUE);
        soughtMoment = in.number() - 1;
        tick = in.number();
        gameNanos = in.real();
        real = in.rate();
        Damage.unless(
            soughtMoment >= -1
                && tick >= 0
                && tick <= LAST_TICK
                && gameNanos >= 0
                && Double.isFinite(gameNanos),
            "a jump is out of range");
        break;
      default:
    }
  }

  void endHere() {
    type = Type.END;
    number = 0;
  }

  public Type type() {
    return type;
  }

  public boolean isTick() {
    return type == Type.TICK || type == Type.LONGER_TICK || type == Type.TICK_UNTIL;
  }

  public boolean hasStepsBefore() {
    return type == Type.RATE || type == Type.END || type == Type.JUMP;
  }

  /** For a jump: the count of ticks and jumps at the state that it seeks, or -1 for a restore. */
  public long soughtMoment() {
    return soughtMoment;
  }

  /** For a jump: the tick that runs next. */
  public long tick() {
    return tick;
  }

  /** For a jump: the game time at the start of that tick. */
  public double gameNanos() {
    return gameNanos;
  }

  /** Returns the instants of other rates that came since the last tick, rate or jump. */
  public long stepsBefore() {
    return number;
  }

  public double perSecond() {
    return real;
  }

  public int sum(int member) {
    return sums[member];
  }

  /** Returns whether a checksum of the whole state is the recorded one. */
  public boolean isState(long checksum) {
    return (int) number == (int) checksum;
  }

  /** For an input: whose it is. */
  public int player() {
    return player;
  }

  /** Returns whether the input is one of the runtime's own, which a game need not take. */
  public boolean isOfRuntime() {
    return inputPlace >= header.inputTypes.size() - header.runtimeTypes;
  }

  /** Returns whether the game describes the input's type. */
  public boolean isKnownTo(GameTypes types) {
    return types.header().shapes.containsKey(inputType());
  }

  /** Prints the input on one line, with nothing in it that a terminal acts on. */
  public void printInput(PrintStream out) {
    ValueReader.print(header, inputType(), input.copy(), out);
  }

  /** Returns the input as the game's own object. It throws what a record's constructor does. */
  public Object input(GameTypes types) {
    return Objects.requireNonNull(ValueReader.make(header, inputType(), input.copy(), types));
  }

  String note() {
    return note;
  }

  String inputType() {
    return header.inputTypes.get(inputPlace);
  }

  long longerNanos() {
    return number;
  }

  double untilNanos() {
    return real;
  }
}
