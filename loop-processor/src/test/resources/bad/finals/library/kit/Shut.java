package kit;

public final class Shut {
  final int x;

  public Shut(int x) { this.x = x; }
}
