package game.closed;

/** In a package that the module does not open. */
public final class Chest {
  private long coins;

  public long add(int more) {
    return coins += more;
  }
}
