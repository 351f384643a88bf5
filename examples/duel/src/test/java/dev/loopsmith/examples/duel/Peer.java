package dev.loopsmith.examples.duel;

import dev.loopsmith.LoopState;
import dev.loopsmith.LoopTime;
import dev.loopsmith.examples.duel.net.Wire;
import dev.loopsmith.examples.duel.rules.Match;
import java.util.ArrayList;
import java.util.List;

/** A side that a bot plays, and what its player would have seen. */
final class Peer implements View, Wire {
  final Line out;
  final Line in;
  final Side side;
  final List<String> said = new ArrayList<>();

  /** Of the latest game. */
  final List<Long> checksums = new ArrayList<>();

  Match match;
  NetStatus status;
  String notice;
  boolean stalled;
  private boolean gone;

  Peer(Side.Setup setup, Line out, Line in, long seed) {
    this.out = out;
    this.in = in;
    side =
        new Side(setup, this, new Controls(List.of(), new Bot(setup.terms().player(), seed)), this);
  }

  void poll() {
    if (!stalled && !gone) {
      side.loop().poll();
      gone = side.loop().state() == LoopState.STOPPED && !side.moveOn();
    }
  }

  boolean isPlaying() {
    return side.loop() instanceof OnlineLoop && !gone;
  }

  boolean hasSaid(String text) {
    return said.stream().anyMatch(line -> line.contains(text));
  }

  long tick() {
    return side.loop().time().tick();
  }

  @Override
  public void showMatch(Match match, LoopTime time, NetStatus status) {
    if (match != this.match) {
      checksums.clear();
    }
    this.match = match;
    this.status = status;
    while (checksums.size() <= status.rollback().finalTick()) {
      checksums.add(status.rollback().checksum(checksums.size()));
    }
  }

  @Override
  public void showNotice(String headline, List<String> lines) {
    notice = headline + lines;
  }

  @Override
  public void say(String line) {
    said.add(line);
  }

  @Override
  public void send(byte[] datagram) {
    out.send(datagram);
  }

  @Override
  public byte[] receive() {
    return in.receive();
  }
}
