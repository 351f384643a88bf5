package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnInput;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.input.LocatedKeyChange;
import org.junit.jupiter.api.Test;

class NamedInputsTest {
  private static final LocatedKeyChange KEY = new LocatedKeyChange(16, 2, true);

  @LoopConfig(name = "AnyInputLoop")
  static class Any {
    @OnInput
    void log(Object input) {}
  }

  @LoopConfig(name = "AnyAndLocatedLoop")
  static class Both extends Any {
    @OnInput(order = 1)
    void flip(LocatedKeyChange key) {}
  }

  @LoopConfig(name = "OnlyLocatedLoop")
  static class Located {
    @OnInput
    void flip(LocatedKeyChange key) {}
  }

  @Test
  void aHookForObjectNamesNoTypeAndHidesNone() {
    assertThat(Play.of(AnyInputLoop.create(new Any())).names(KEY)).isFalse();
    assertThat(Play.of(OnlyLocatedLoop.create(new Located())).names(KEY)).isTrue();
    Play both = Play.of(AnyAndLocatedLoop.create(new Both()));
    assertThat(both.names(KEY)).isTrue();
    assertThat(both.names("text")).isFalse();
  }
}
