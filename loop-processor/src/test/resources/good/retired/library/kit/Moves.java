package kit;

public final class Moves {
  public record Read(int x) { @Deprecated(forRemoval = true) @Override public int x() { return x; } }
  public record Made(int x) { @Deprecated public Made {} }
}
