package dev.loopsmith.examples.duel;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopClock;
import dev.loopsmith.examples.duel.net.Link;
import dev.loopsmith.examples.duel.net.Secret;
import dev.loopsmith.examples.duel.net.Session;
import dev.loopsmith.examples.duel.net.Terms;
import dev.loopsmith.examples.duel.net.Wire;
import dev.loopsmith.examples.duel.rules.Buttons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One player's end of the network: a lobby, then a game, then a lobby again, until it quits. */
final class Side {
  /** What is the same for each game. Recordings go into the folder. */
  record Setup(Terms terms, Secret secret, Path folder, LoopClock clock, LongSupplier nonces) {}

  private final Setup setup;
  private final Wire wire;
  private final Controls controls;
  private final View view;

  private Link link;
  private @Nullable NetStatus playing;
  private volatile Loop loop;
  private volatile boolean quitting;

  Side(Setup setup, Wire wire, Controls controls, View view) {
    this.setup = setup;
    this.wire = wire;
    this.controls = controls;
    this.view = view;
    link = newLink();
    loop = newLobby(List.of(), false);
  }

  void run() {
    do {
      try {
        loop.run();
      } catch (RuntimeException | Error failure) {
        // It holds the tick that failed.
        if (playing != null) {
          view.say(keptRecording());
          playing.session().leave();
        }
        throw failure;
      }
    } while (moveOn());
  }

  Loop loop() {
    return loop;
  }

  /** Is safe from any thread. */
  synchronized void quit() {
    quitting = true;
    loop.stop();
  }

  /** Follows a loop that has stopped with the next, and returns false if there is none. */
  synchronized boolean moveOn() {
    NetStatus ended = playing;
    playing = null;
    List<String> news = ended == null ? List.of() : finish(ended);
    if (quitting) {
      return false;
    }
    controls.releaseAll();
    if (ended == null) {
      loop = newGame();
    } else {
      link = newLink();
      // The next game might go the same way at once, and leave another recording.
      loop = newLobby(news, ended.isMismatched());
    }
    return true;
  }

  private Link newLink() {
    return new Link(wire, setup.secret(), setup.terms(), setup.nonces().getAsLong());
  }

  private Loop newLobby(List<String> news, boolean awaitsEnter) {
    Loop lobby =
        LobbyLoop.builder(new Lobby(link, view, news, awaitsEnter)).clock(setup.clock()).build();
    view.attach(lobby);
    return lobby;
  }

  private Loop newGame() {
    Online game = new Online(view);
    Loop online =
        OnlineLoop.builder(game)
            .clock(setup.clock())
            .seed(link.seed())
            .rollback(setup.terms().window())
            .record(recording())
            .build();
    Session session = new Session(link, online, setup.clock(), Buttons::new);
    game.exchange = () -> session.exchange(() -> controls.read(game.match.round));
    playing = new NetStatus(session, online.rollback(), link.drops());
    game.status = playing;
    view.attach(online);
    view.say("Connected.");
    return online;
  }

  private List<String> finish(NetStatus status) {
    Session session = status.session();
    session.leave();
    Session.End end = session.end();
    List<String> news =
        end == null
            ? List.of()
            : switch (end) {
              case SILENCE -> List.of("The game ended after 5 seconds of silence.");
              case PEER_LEFT -> List.of("The other player has left.");
              case MISMATCH ->
                  List.of(
                      "The two games first differ at tick " + session.agreedTicks() + ".",
                      keptRecording());
            };
    news.forEach(view::say);
    view.say("Game over: " + status);
    if (!status.isMismatched()) {
      try {
        Files.deleteIfExists(recording());
      } catch (IOException e) {
        view.say("Cannot delete the recording: " + e);
      }
    }
    return news;
  }

  private String keptRecording() {
    return "This side's recording is " + recording();
  }

  private Path recording() {
    return setup
        .folder()
        .resolve("duel-%016x-%s.replay".formatted(link.seed(), setup.terms().player()));
  }
}
