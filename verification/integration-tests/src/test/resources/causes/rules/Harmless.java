package rules;

public final class Harmless {
  public static final int[] DAMAGE = {1, 2, 3};
  public static int frames;
  public static int sounds;
  public static int starts;
  public static int tasks;
  private static int[] speeds;

  private Harmless() {}

  public static int[] speeds() {
    if (speeds == null) {
      speeds = new int[] {2, 4};
    }
    return speeds;
  }
}
