package dev.loopsmith.examples.duel;

import dev.loopsmith.LoopRollback;
import dev.loopsmith.examples.duel.net.Drops;
import dev.loopsmith.examples.duel.net.Session;
import org.jspecify.annotations.Nullable;

/** What the overlay shows. */
record NetStatus(Session session, LoopRollback rollback, Drops drops) {
  String ping() {
    double millis = session.pingMillis();
    return Double.isNaN(millis) ? "ping unknown" : "ping " + Math.round(millis) + " ms";
  }

  String rollbacks() {
    return rollback.rollbacks() + " rollbacks, " + rollback.rerunTicks() + " ticks rerun";
  }

  boolean isMismatched() {
    return session.end() == Session.End.MISMATCH;
  }

  String checksums() {
    return isMismatched()
        ? "checksums differ at tick " + session.agreedTicks()
        : "checksums agree for " + session.agreedTicks() + " ticks";
  }

  String dropped() {
    return "dropped " + drops;
  }

  @Nullable String warning() {
    return session.isSilent()
        ? "Nothing heard for %.1f s".formatted(session.silentMillis() / 1000.0)
        : null;
  }

  @Override
  public String toString() {
    return String.join("; ", ping(), rollbacks(), checksums(), dropped());
  }
}
