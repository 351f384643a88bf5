package dev.loopsmith.examples.rooms;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopState;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Update;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The one loop with full metrics. It shares the rooms' pool, so its wake error is the pool's. */
@LoopConfig(updatesPerSecond = Room.TICKS_PER_SECOND)
record Lobby(List<Loop> rooms, AtomicInteger openRooms) {
  /** Stands in for players: from its own thread, it sends one room a move for two ticks later. */
  @Update
  void play(LoopTime time) {
    Loop room = rooms.get((int) (time.tick() % rooms.size()));
    long tick = room.time().tick() + 2;
    room.sendAt(tick, new Room.Move(tick));
  }

  @Update(perSecond = 1)
  void countOpenRooms() {
    openRooms.set((int) rooms.stream().filter(room -> room.state() != LoopState.STOPPED).count());
  }
}
