import dev.loopsmith.runtime.WaitStrategies.Failure;
import dev.loopsmith.runtime.WaitStrategies.Strategy;

public class Listing {
  public static void main(String[] args) {
    Strategy strategy = new Strategy("a", "b", "c");
    Failure failure = new Failure("a", "b");
    boolean equal = strategy.equals(new Strategy("a", "b", "c")) && !failure.equals(new Failure("a", "c"));
    System.out.print(baseOf(strategy) + " " + baseOf(failure) + " " + strategy + " " + failure + " " + equal);
  }

  private static String baseOf(Object value) {
    return value.getClass().getSuperclass().getSimpleName();
  }
}
