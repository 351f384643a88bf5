package dev.loopsmith.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.loopsmith.LoopConfig;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One call that the loop makes.
 *
 * @param identity its name, with its interface if it is static in one, since only those can share
 *     one
 * @param staticOwner the class to call the method on, or null to call it on its owner
 * @param input the type that an input hook takes
 * @param rawCall how to call an input hook whose parameter the owner's variable does not show
 * @param overloaded whether another method has its name, so that argument types must be exact
 */
public record HookModel(
    HookKind kind,
    String methodName,
    String identity,
    @Nullable ClassName staticOwner,
    boolean overloaded,
    Signature signature,
    @Nullable TypeName input,
    @Nullable RawCall rawCall,
    Thrown thrown) {

  /** The raw type to cast the owner to, and the type to cast the input to. */
  public record RawCall(ClassName owner, TypeName input) {}

  /** What a hook's annotation and parameters ask for. */
  public record Signature(int order, double perSecond, TimeUnit unit, List<Argument> arguments) {
    public boolean hasOwnRate() {
      return perSecond != LoopConfig.MATCH_UPDATES;
    }

    public double rate(double mainRate) {
      return hasOwnRate() ? perSecond : mainRate;
    }
  }

  public enum Argument {
    LOOP("loop"),
    GENERATED_LOOP("loop"),
    TIME("time"),
    PART_TIME("part's time"),
    INPUT("input"),
    METRICS("metrics"),
    DOUBLE_DELTA("delta"),
    FLOAT_DELTA("delta"),
    LONG_DELTA("delta"),
    DOUBLE_ALPHA("alpha"),
    FLOAT_ALPHA("alpha");

    public final String role;

    Argument(String role) {
      this.role = role;
    }
  }

  /** The widest checked type that a method declares, narrowest first. */
  public enum Thrown {
    NOTHING,
    EXCEPTION,
    THROWABLE
  }
}
