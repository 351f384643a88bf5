package dev.loopsmith.examples.rooms;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopState;
import dev.loopsmith.Update;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The one loop with full metrics. It shares the rooms' pool, so its wake error is the pool's. */
@LoopConfig(updatesPerSecond = Room.TICKS_PER_SECOND)
record Lobby(List<Loop> rooms, AtomicInteger openRooms) {
  @Update(perSecond = 1)
  void countOpenRooms() {
    openRooms.set((int) rooms.stream().filter(room -> room.state() != LoopState.STOPPED).count());
  }
}
