package dev.loopsmith.processor.read;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.Timing;
import dev.loopsmith.internal.Rates;
import dev.loopsmith.internal.StrategyNames;
import dev.loopsmith.processor.model.ConfigModel;
import dev.loopsmith.processor.model.Decimals;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads and checks the values of a {@code @LoopConfig}. */
final class ConfigReader {

  private final AnnotationUse config;
  private final Problems problems;
  private final Map<String, Object> specValues = new LinkedHashMap<>();

  private ConfigReader(AnnotationUse config, Problems problems) {
    this.config = config;
    this.problems = problems;
  }

  static ConfigModel read(AnnotationUse config, Problems problems) {
    return new ConfigReader(config, problems).read();
  }

  private ConfigModel read() {
    Timing timing = config.constant("timing", Timing.class);
    double updatesPerSecond = rate("updatesPerSecond");
    specValues.put("updatesPerSecond", updatesPerSecond);
    double framesPerSecond = frameRate(timing);
    keep("smoothFrames", config.flag("smoothFrames"));
    whole("maxLagMillis", 0);
    if (config.has("maxFrameSkips") && timing != Timing.FRAME_SKIP) {
      problems.atValue(config, "maxFrameSkips", Message.SKIPS_IGNORED, timing);
    } else {
      whole("maxFrameSkips", 0);
    }
    checkStrategy(keep("waitStrategy", config.text("waitStrategy")));
    rate("inactiveFramesPerSecond");
    keep("pauseWhenInactive", config.flag("pauseWhenInactive"));
    keep("stopOnExit", config.flag("stopOnExit"));
    boolean metrics = keep("metrics", config.flag("metrics"));
    whole("metricsIntervalMillis", 1);
    return new ConfigModel(
        timing, updatesPerSecond, framesPerSecond, config.flag("syncDisplay"), metrics, specValues);
  }

  private <T> T keep(String name, T value) {
    if (config.has(name)) {
      specValues.put(name, value);
    }
    return value;
  }

  private double rate(String name) {
    double rate = config.number(name).doubleValue();
    if (!Rates.isRate(rate)) {
      problems.atValue(
          config, name, Message.OUT_OF_RANGE, name, Decimals.shortest(rate), Rates.RANGE);
    }
    return keep(name, rate);
  }

  private double frameRate(Timing timing) {
    String name = "framesPerSecond";
    double rate = config.number(name).doubleValue();
    if (timing == Timing.FRAME_SKIP && rate != LoopConfig.MATCH_UPDATES) {
      problems.atValue(config, name, Message.FRAME_RATE_IGNORED);
    } else if (!Rates.isFrameRate(rate)) {
      problems.atValue(
          config, name, Message.OUT_OF_RANGE, name, Decimals.shortest(rate), Rates.FRAME_RANGE);
    }
    return keep(name, rate);
  }

  private void whole(String name, long least) {
    long value = keep(name, config.number(name).longValue());
    if (value < least) {
      problems.atValue(config, name, Message.OUT_OF_RANGE, name, value, least + " or more");
    }
  }

  private void checkStrategy(String name) {
    if (name.isBlank()) {
      problems.atValue(
          config,
          "waitStrategy",
          Message.BLANK_STRATEGY,
          String.join(", ", StrategyNames.BUILT_IN));
    } else if (!StrategyNames.BUILT_IN.contains(StrategyNames.normalize(name))
        && !Declarations.suppresses(config.element(), "loopsmith:wait-strategy")) {
      StrategyNames.nearest(name, StrategyNames.BUILT_IN)
          .ifPresent(
              near ->
                  problems.atValue(config, "waitStrategy", Message.STRATEGY_NEAR_MISS, name, near));
    }
  }
}
