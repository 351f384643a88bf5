package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnInput;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.generated.AbstractLoop;
import dev.loopsmith.runtime.generated.LoopSpec;
import dev.loopsmith.runtime.generated.Schema;
import dev.loopsmith.runtime.generated.Timestep;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Inputs come back as the types that hooks take, or the file is refused. */
class RecordedTypesTest {
  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;
  private final List<String> calls = new ArrayList<>();

  sealed interface Move {}

  sealed interface Stunt {}

  record Jump() implements Move, Stunt {}

  @LoopConfig(name = "ArraysLoop")
  final class OfArrays {
    @OnInput
    void moves(Move[] moves) {
      calls.add("moves");
    }

    @OnInput(order = 1)
    void jumps(Jump[] jumps) {
      calls.add("jumps");
    }
  }

  @LoopConfig(name = "UnrelatedLoop")
  final class Unrelated {
    @OnInput
    void moves(Move[] moves) {
      calls.add("moves");
    }

    @OnInput(order = 1)
    void stunts(Stunt[] stunts) {
      calls.add("stunts");
    }
  }

  private Path record(LoopBuilder<?> builder, Object... inputs) {
    Path file = folder.resolve("game.replay");
    try (Loop loop = builder.record(file).build()) {
      Stream.of(inputs).forEach(loop::send);
      loop.advance(20 * MILLI);
    }
    return file;
  }

  @Test
  void anArrayReachesTheSameHooks() {
    Path file = record(ArraysLoop.builder(new OfArrays()), new Jump[1], new Move[] {new Jump()});
    ArraysLoop.builder(new OfArrays()).clock(new ManualClock()).replay(file).build().run();
    assertThat(calls).containsExactly("moves", "jumps", "moves", "moves", "jumps", "moves");
  }

  @Test
  void orEndsTheRecordingIfNoRecordedTypeWould() {
    record(UnrelatedLoop.builder(new Unrelated()), (Object) new Jump[1]);
    assertThat(calls).containsExactly("moves", "stunts");
    assertThat(log.lines).singleElement().asString().contains("Jump[]", "in a record");
  }

  /** Stands for what the processor would write for each version of one game. */
  private LoopBuilder<?> version(Class<?> taken, Consumer<Schema> description) {
    return new LoopSpec("CoinsLoop", Timing.FIXED, LoopSpec.VERSION)
        .builder(
            this,
            (setup, game) ->
                new AbstractLoop(setup) {
                  private final Timestep timestep = newTimestep();

                  @Override
                  protected void runFrame() {
                    while (timestep.nextStep()) {}
                  }

                  @Override
                  protected void runStep() {}

                  @Override
                  protected boolean takesInput(Object input) {
                    return taken.isInstance(input);
                  }

                  @Override
                  protected void runInput(Object input) {
                    calls.add("" + input);
                  }

                  @Override
                  protected void describeTo(Schema schema) {
                    description.accept(schema);
                  }
                })
        .clock(new ManualClock());
  }

  @Test
  void aTypeThatNoHookTakesNowIsRefusedByName() {
    Path file = record(version(Integer.class, schema -> schema.input("java.lang.Integer")), 25);
    assertThatIllegalArgumentException()
        .isThrownBy(
            version(Long.class, schema -> schema.input("java.lang.Long")).replay(file)::build)
        .withMessageContaining("inputs of the type int ");
    assertThatIllegalStateException()
        .isThrownBy(
            version(Runnable.class, schema -> schema.unrecordable("")).replay(file).build()::run)
        .withMessageContaining("java.lang.Integer, which no @OnInput method takes");

    version(Number.class, schema -> schema.unrecordable("")).replay(file).build().run();
    assertThat(calls).containsExactly("25", "25");
  }

  @Test
  void aHookThatWasNeverSentAnythingMayGo() {
    Consumer<Schema> ofInts = schema -> schema.input("java.lang.Integer");
    Path file =
        record(
            version(Object.class, ofInts.andThen(schema -> schema.input("java.lang.String"))), 7);
    version(Integer.class, ofInts).replay(file).build().run();
    assertThat(calls).containsExactly("7", "7");
  }

  @Test
  void theHookOfASealedTypeMayBeSplitIntoOneForEachSubtype() {
    Consumer<Schema> ofJump =
        schema -> schema.recordOf("Jump", Jump.class).madeBy(none -> new Jump());
    Consumer<Schema> sealed =
        schema -> {
          schema.sealedType("Move", Move.class, "Jump");
          schema.input("Move");
        };
    Path file = record(version(Move.class, ofJump.andThen(sealed)), new Jump());
    version(Jump.class, ofJump.andThen(schema -> schema.input("Jump"))).replay(file).build().run();
    assertThat(calls).containsExactly("Jump[]", "Jump[]");
  }
}
