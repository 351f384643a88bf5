import dev.loopsmith.*;

@LoopConfig(
    updatesPerSecond = 0, // 0: updatesPerSecond is 0, but must be from 0.001 to 1,000,000
    framesPerSecond = -1, // -1: framesPerSecond is -1, but must be from 0.001 to 1,000,000, LoopConfig.MATCH_UPDATES or LoopConfig.UNCAPPED
    inactiveFramesPerSecond = Double.NaN, // .NaN: inactiveFramesPerSecond is NaN, but must be from 0.001 to 1,000,000
    maxLagMillis = -5, // -5: maxLagMillis is -5, but must be 0 or more
    metricsIntervalMillis = 0, // 0: metricsIntervalMillis is 0, but must be 1 or more
    maxFrameSkips = 2, // 2: FIXED timing ignores maxFrameSkips. Remove it, or write timing = Timing.FRAME_SKIP
    waitStrategy = " ", // " ": waitStrategy is blank. Remove it, or name a plugin or one of: adaptive, park, sleep, yield, hybrid, spin
    name = "my.Loop") // "my: "my.Loop" cannot be a class's name. Write a simple name with no package, such as "GameLoop"
class Game {
  @Update(perSecond = 2e6) // 2e6: perSecond of Game.update() is 2000000, but must be from 0.001 to 1,000,000
  void update() {}

  @LoopConfig(
      timing = Timing.FRAME_SKIP,
      framesPerSecond = 30, // 30: FRAME_SKIP timing runs frames at the update rate, and ignores framesPerSecond. Remove it, or write timing = Timing.FIXED
      maxFrameSkips = -1, // -1: maxFrameSkips is -1, but must be 0 or more
      waitStrategy = "adaptvie", // "adaptvie: "adaptvie" is not a built-in wait strategy. Did you mean "adaptive"? If it is a plugin's name, add @SuppressWarnings("loopsmith:wait-strategy")
      name = "record") // "record: "record" cannot be a class's name. Write a simple name with no package, such as "Game_SkipLoop"
  static class Skip { @Update void update() {} }
}
