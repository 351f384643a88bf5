package dev.loopsmith.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.examples.duel.rules.Contest;
import dev.loopsmith.match.Match;
import dev.loopsmith.match.MatchTransport;
import dev.loopsmith.runtime.ManualClock;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class OnlineTest {
  private static final long FRAME_NANOS = 16_666_667;

  private final ManualClock clock = new ManualClock();
  private final List<MemoryTransport> network = new ArrayList<>();
  private final List<Side> sides = new ArrayList<>();

  private final class Side implements View {
    final List<String> said = new ArrayList<>();
    final PoorLine line =
        new PoorLine(
            new MemoryTransport(network),
            new PoorLine.Quality(60, 20, 5),
            clock,
            new Random(sides.size()));
    final Online game = new Online(this);
    final Controls controls;
    final Match match;
    final Loop loop;
    Overlay overlay = Overlay.NONE;

    Side(Function<MatchTransport, Match> opening, Bot bot) {
      controls = new Controls(List.of(Controls.LEFT_HAND), bot);
      match = opening.apply(line);
      loop = game.enter(match, controls);
    }

    @Override
    public void show(Contest contest, LoopTime time, Overlay overlay) {
      this.overlay = overlay;
    }

    @Override
    public void say(String line) {
      said.add(line);
    }
  }

  private Side add(Function<MatchTransport, Match> opening, Bot bot) {
    Side side = new Side(opening, bot);
    sides.add(side);
    return side;
  }

  private String invite() {
    return HostCommand.invite(sides.get(0).match, "127.0.0.1");
  }

  private void runUntil(BooleanSupplier condition) {
    for (int frame = 0; !condition.getAsBoolean(); frame++) {
      assertThat(frame).isLessThan(10_000);
      clock.advance(FRAME_NANOS);
      sides.forEach(side -> side.loop.advance(FRAME_NANOS));
    }
  }

  @AfterEach
  void leave() {
    sides.forEach(side -> side.loop.close());
  }

  @Test
  void fourBotsAndALateSpectatorHearTheSameRound() {
    Side host = add(line -> Match.host(line, 4), new Bot(0));
    for (int seed = 1; seed < 4; seed++) {
      add(line -> Match.join(invite(), line), new Bot(seed));
    }
    runUntil(() -> host.game.contest.phase == Contest.Phase.FIGHT);
    assertThat(host.game.contest.round.living()).hasSize(4);
    Side spectator = add(line -> Match.watch(invite(), line), new Bot(4));

    runUntil(() -> sides.stream().allMatch(side -> side.said.size() > 4));
    assertThat(host.said.get(4)).containsIgnoringCase("round");
    for (Side side : sides) {
      assertThat(side.said).isEqualTo(host.said);
      assertThat(side.match.mismatch()).isNull();
    }
    assertThat(sides).map(side -> side.overlay.player()).containsExactlyInAnyOrder(0, 1, 2, 3, -1);
    assertThat(spectator.overlay.pings()).contains("P4");
  }

  @Test
  void theShipOfAPlayerWhoIsCutOffStopsAndObeysTheSameKeyOnceTheyAreBack() {
    Side host = add(line -> Match.host(line, 2), null);
    Side guest = add(line -> Match.join(invite(), line), null);
    Contest contest = host.game.contest;
    runUntil(() -> contest.phase == Contest.Phase.FIGHT);
    guest.controls.watch(KeyEvent.VK_F, true);
    runUntil(() -> !contest.round.shots.isEmpty());
    // Out of harm's way, so that the round lasts.
    host.controls.watch(KeyEvent.VK_W, true);

    guest.line.cutOrMend();
    runUntil(() -> host.said.contains("Player 2 is away"));
    long later = host.loop.time().tick() + 240;
    runUntil(() -> host.loop.time().tick() > later);
    assertThat(contest.round.shots).isEmpty();
    assertThat(guest.overlay.notice()).startsWith("Nothing from the host");

    guest.line.cutOrMend();
    runUntil(() -> !contest.round.shots.isEmpty() && guest.said.equals(host.said));
    assertThat(guest.overlay.notice()).isEmpty();
    assertThat(host.match.mismatch()).isNull();
  }
}
