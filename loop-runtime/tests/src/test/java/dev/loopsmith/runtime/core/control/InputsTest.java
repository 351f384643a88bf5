package dev.loopsmith.runtime.core.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.core.frame.Play;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InputsTest {
  private final Inputs inputs = Play.of(IdleLoop.create(new Idle())).inputs;

  @LoopConfig(name = "IdleLoop")
  static final class Idle {
    @Update
    void update() {}
  }

  private List<Object> due() {
    return Stream.generate(inputs::nextDue).takeWhile(Objects::nonNull).toList();
  }

  @Test
  void aTickGetsItsInputsInTheOrderOfSendingAndThenThoseOfSources() {
    inputs.askEachTick(all -> all.add("source"));
    inputs.sendFromOutside(1, "later");
    inputs.sendFromOutside(0, "a");
    inputs.sendFromStep(0, "own");
    inputs.sendFromOutside(0, "b");
    assertThat(inputs.collect(0)).containsExactly("a", Inputs.OWN, "b", "source");
    assertThat(due()).containsExactly("a", "own", "b", "source");
  }

  @Test
  void aRepeatPutsTheStepsOwnInputsInTheirPlaces() {
    inputs.sendFromStep(0, "first");
    inputs.sendFromStep(0, "second");
    inputs.sendFromOutside(0, "waits");
    inputs.repeat(0, List.of("a", Inputs.OWN, "b"));
    assertThat(due()).containsExactly("a", "first", "b", "second");
  }

  @Test
  void anInputForATickThatHasBegunGoesToTheNextAndAfterTheEndToNone() {
    inputs.collect(0);
    assertThat(inputs.sendFromOutside(0, "late")).isEqualTo(1);
    inputs.close();
    assertThat(inputs.sendFromOutside(0, "too late")).isEqualTo(Inputs.NO_TICK);
  }
}
