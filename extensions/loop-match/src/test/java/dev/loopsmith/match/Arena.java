package dev.loopsmith.match;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopPartTime;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A game whose state depends on each input, its player, its tick and its order. It has scenes,
 * timers, a part that pauses and two rates.
 */
@LoopConfig(updatesPerSecond = 60)
final class Arena {
  @SuppressWarnings("ArrayRecordComponent") // Games do send such inputs.
  record Shot(int author, int number, byte[] load) {}

  /** An input in a final tick. */
  record Event(long tick, int player, Object input) {
    @Override
    public String toString() {
      return tick
          + " "
          + player
          + " "
          + (input instanceof Shot shot
              ? shot.author + "/" + shot.number + "/" + Arrays.hashCode(shot.load)
              : input);
    }
  }

  /** A scene, which lasts for a second and a half of its own time. */
  final class Round {
    @OnStart
    void start(LoopPartTime time) {
      time.after(Duration.ofMillis(1500), () -> round = new Round());
      rounds++;
    }

    @Update(perSecond = 7)
    void think(LoopTime time) {
      mixed = 31 * mixed + time.tick();
    }
  }

  @LoopPart(order = 1)
  Round round = new Round();

  @LoopPart(order = -1)
  final InputState second = new InputState(1);

  long mixed;
  int ticksWithKeyDown;
  int presses;
  int releases;
  int gold;
  int rounds;
  long lastTick = Long.MAX_VALUE;
  long pausesAt = -1;
  int goldToWin = Integer.MAX_VALUE;

  @Unsaved final List<Event> events = new ArrayList<>();
  @Unsaved long cheatsAt = -1;
  @Unsaved int frames;
  @Unsaved long drawnTick;
  @Unsaved private final Map<Long, Consumer<LoopTime>> deeds = new HashMap<>();

  @OnInput
  void shoot(Shot shot, LoopTime time) {
    mixed = 31 * mixed + shot.number + 7L * time.player() + time.tick() + shot.load.length;
    note(shot, time);
    if (shot.number % 16 == 0) {
      time.of(round).pause();
      time.after(Duration.ofMillis(80), time.of(round)::resume);
    }
  }

  @OnInput
  void change(PlayerChange change, LoopTime time) {
    mixed = 31 * mixed + change.hashCode();
    note(change, time);
  }

  @OnInput
  void key(KeyChange change) {
    presses += change.down() ? 1 : 0;
    releases += change.down() ? 0 : 1;
  }

  private void note(Object input, LoopTime time) {
    Event event = new Event(time.tick(), time.player(), input);
    time.whenFinal(() -> events.add(event));
  }

  @Update
  void update(Loop loop, LoopTime time) {
    mixed += loop.random().nextInt(10);
    ticksWithKeyDown += second.isDown(32) ? 1 : 0;
    gold += time.tick() == cheatsAt ? 100 : 0;
    deeds.getOrDefault(time.tick(), none -> {}).accept(time);
    if (time.tick() == pausesAt) {
      loop.pause();
    }
    if (time.tick() == lastTick || gold >= goldToWin) {
      loop.stop();
    }
  }

  @Render
  void render(LoopTime time) {
    frames++;
    drawnTick = time.tick();
  }

  void atTick(long tick, Consumer<LoopTime> deed) {
    deeds.put(tick, deed);
  }

  List<Event> shots() {
    return events.stream().filter(event -> event.input instanceof Shot).toList();
  }

  List<Object> changes() {
    return events.stream().map(Event::input).filter(PlayerChange.class::isInstance).toList();
  }
}
