package kit;

/** Its class files have no names for parameters. */
public final class Kit {
  private Kit() {}

  public static final class Key {
    private final int code;
    private final boolean down;
    public Key(int code, boolean down) { this.code = code; this.down = down; }
    public int code() { return code; }
    public boolean down() { return down; }
  }

  public static final class Pointer {
    private final double x;
    private final double y;
    private final int buttons;
    public Pointer(double x, double y, int buttons) { this.x = x; this.y = y; this.buttons = buttons; }
    public double x() { return x; }
    public double y() { return y; }
    public int buttons() { return buttons; }
  }

  public static final class Size {
    public final int width;
    public final long height;
    public final String unit;
    public Size(String unit, int width, long height) { this.width = width; this.height = height; this.unit = unit; }
  }

  public abstract static class Stamped<T> {
    private final T stamp;
    protected Stamped(T stamp) { this.stamp = stamp; }
    public T getStamp() { return stamp; }
  }
}
