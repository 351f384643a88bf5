package dev.loopsmith.examples.duel.net;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.examples.duel.net.Report.Status;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One game over a connected {@link Link}: it trades inputs and checksums, and keeps the loop in
 * step. A player's input for a tick is one byte, of the buttons that are held.
 */
public final class Session {
  private static final long WARNING_MILLIS = 750;
  private static final long GIVE_UP_MILLIS = 5000;
  private static final int FAREWELLS = 5;

  /** No true peer's checksums trail its inputs by this, and a loop keeps twice as many. */
  private static final int MOST_UNCHECKED_TICKS = 500;

  /** Makes the game's own input for a change of a player's buttons. */
  public interface Inputs {
    Object of(int player, int buttons);
  }

  public enum End {
    SILENCE,
    PEER_LEFT,
    MISMATCH
  }

  private final Link link;
  private final Terms terms;
  private final Loop loop;
  private final LoopRollback rollback;
  private final Inputs inputs;
  private final Pace pace;
  private final Player local;
  private final Player remote;

  /** A ring, by tick, of the local inputs that may have to be sent again. */
  private final byte[] unacknowledged = new byte[Report.MOST_INPUTS];

  private int peerInputsHad;
  private int agreed;
  private int peerAgreed;
  private boolean mismatched;
  private Status peerStatus = Status.PLAYING;
  private long heardMillis;
  private @Nullable End end;

  /** Takes a new loop that was built with the link's seed, and with rollback at the window. */
  public Session(Link link, Loop loop, LoopClock clock, Inputs inputs) {
    this.link = link;
    this.loop = loop;
    this.inputs = inputs;
    terms = link.terms;
    rollback = loop.rollback();
    local = new Player(terms.player());
    remote = new Player(terms.otherPlayer());
    pace = new Pace(clock);
    loop.setReference(pace);
  }

  /**
   * Call this from a {@code BeforeFrame} hook. It stops the loop when the game is over.
   *
   * @param buttons is asked only if a tick can take them, so it can keep a short press until then
   */
  public void exchange(IntSupplier buttons) {
    link.receive(this::read);
    pace.steer();
    if (peerStatus != Status.PLAYING || silentMillis() >= GIVE_UP_MILLIS) {
      end = peerStatus == Status.PLAYING ? End.SILENCE : End.PEER_LEFT;
      loop.stop();
      return;
    }
    // After a mismatch the game stands, and packets go on until the peer knows of it too.
    if (!mismatched) {
      addLocalInputs(buttons);
      rollback.confirm(Math.min(local.ticks, remote.ticks) - 1);
    }
    link.send(report(Status.PLAYING));
  }

  /** Call this once the loop has stopped, so that the peer need not wait out the silence. */
  public void leave() {
    for (int i = 0; i < FAREWELLS; i++) {
      link.send(report(Status.LEFT));
    }
  }

  private void addLocalInputs(IntSupplier buttons) {
    int last = Math.min(tick() + terms.inputDelay(), remote.ticks + terms.reach() - 1);
    while (local.ticks <= last) {
      int held = local.ticks == last ? buttons.getAsInt() : local.buttons;
      unacknowledged[local.ticks % unacknowledged.length] = (byte) held;
      local.add((byte) held);
    }
  }

  private Report report(Status status) {
    byte[] held = new byte[local.ticks - peerInputsHad];
    for (int i = 0; i < held.length; i++) {
      held[i] = unacknowledged[(peerInputsHad + i) % unacknowledged.length];
    }
    long[] checksums = new long[Math.min(finalTicks() - peerAgreed, Report.MOST_CHECKSUMS)];
    for (int i = 0; i < checksums.length; i++) {
      checksums[i] = rollback.checksum((long) peerAgreed + i);
    }
    return new Report(
        mismatched ? Status.MISMATCH : status,
        pace.millis(),
        pace.echoMillis(),
        tick(),
        pace.advantage(),
        remote.ticks,
        agreed,
        peerInputsHad,
        held,
        peerAgreed,
        checksums);
  }

  private boolean read(Report report) {
    if (!isPossible(report)) {
      return false;
    }
    heardMillis = pace.millis();
    pace.hear(report, tick());
    peerInputsHad = Math.max(peerInputsHad, report.inputsHad());
    peerAgreed = Math.max(peerAgreed, report.agreed());
    while (remote.ticks < report.inputsEnd()) {
      remote.add(report.inputs()[remote.ticks - report.firstInput()]);
    }
    compare(report);
    if (report.status() != Status.PLAYING) {
      peerStatus = report.status();
    }
    return true;
  }

  /** Holds for every true report, however late. It bounds all that a false one could grow. */
  private boolean isPossible(Report report) {
    return report.inputsHad() <= local.ticks
        && report.firstInput() <= remote.ticks
        && report.inputsEnd() <= (long) report.inputsHad() + terms.reach()
        && report.agreed() <= finalTicks() - (report.status() == Status.MISMATCH ? 1 : 0)
        && report.firstChecksum() <= agreed
        && report.inputsEnd() - Math.min(report.agreed(), report.checksumsEnd())
            <= MOST_UNCHECKED_TICKS;
  }

  /** Goes through every tick in order, so both sides find the same one first. */
  private void compare(Report report) {
    if (report.status() == Status.MISMATCH && !mismatched) {
      mismatched = true;
      agreed = report.agreed();
    }
    while (!mismatched && agreed < Math.min(report.checksumsEnd(), finalTicks())) {
      mismatched = report.checksums()[agreed - report.firstChecksum()] != rollback.checksum(agreed);
      agreed += mismatched ? 0 : 1;
    }
  }

  private int tick() {
    return Math.toIntExact(loop.time().tick());
  }

  private int finalTicks() {
    return Math.toIntExact(rollback.finalTick() + 1);
  }

  /** Returns why the game is over; null if it is not, or if this side stopped it. */
  public @Nullable End end() {
    return mismatched ? End.MISMATCH : end;
  }

  /** Returns how many ticks' checksums agree, which after a mismatch is the tick that differs. */
  public int agreedTicks() {
    return agreed;
  }

  /** Returns the smoothed time there and back; NaN until it is known. */
  public double pingMillis() {
    return pace.pingMillis();
  }

  public long silentMillis() {
    return pace.millis() - heardMillis;
  }

  /** Returns whether the player should be warned of the silence. */
  public boolean isSilent() {
    return silentMillis() >= WARNING_MILLIS;
  }

  /** One player's inputs so far. The loop gets only the changes, since it predicts none. */
  private final class Player {
    final int number;
    int ticks;
    int buttons;

    Player(int number) {
      this.number = number;
    }

    void add(byte held) {
      if (Byte.toUnsignedInt(held) != buttons) {
        buttons = Byte.toUnsignedInt(held);
        rollback.submit(number, ticks, inputs.of(number, buttons));
      }
      ticks++;
    }
  }
}
