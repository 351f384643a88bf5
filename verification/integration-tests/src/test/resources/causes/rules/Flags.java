package rules;

public final class Flags {
  public static boolean isBossDead;
  public static int alarms;
  public static int visits;
  public static int hits;

  private Flags() {}
}
