import java.util.function.Supplier;

/** Prints a line for each case. Given an argument, it also tries what a browser refuses. */
public class Cases {
  public static void main(String[] args) {
    TimingCases.run();
    TimerCases.run();
    NumberCases.run();
    HistoryCases.run();
    HolderCases.run();
    if (args.length > 0) {
      PageCases.run();
      Refusals.run();
    }
    System.out.println("Done");
  }

  static void print(String section, String name, Supplier<Object> result) {
    System.out.println(section + ": " + name + " = " + result.get());
  }
}
