package org.tools;

public final class Physics {
  public interface Contacts {
    void begin(int force);
  }

  private static final int[] SCRATCH = new int[1];

  private final Contacts contacts;

  public Physics(Contacts contacts) {
    this.contacts = contacts;
  }

  public void step(int speed) {
    SCRATCH[0] = Geometry.square(speed);
    contacts.begin(SCRATCH[0]);
  }
}
