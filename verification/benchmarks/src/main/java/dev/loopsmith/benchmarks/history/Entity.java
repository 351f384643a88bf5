package dev.loopsmith.benchmarks.history;

import org.jspecify.annotations.Nullable;

/**
 * Something that moves in every tick. The classes are public and their fields are not final, which
 * is the quickest for the libraries. Only the hand-written contender calls {@code save} and {@code
 * load}.
 */
public abstract class Entity {
  private static final float SIDE = 4096;

  /** Where an entity is. */
  public static final class Hitbox {
    public float x;
    public float y;
    public float width = 16;
    public float height = 16;
  }

  public int id;
  public Hitbox box = new Hitbox();
  public float speedX = 1;
  public float speedY = 1;
  public int health = 100;
  public boolean visible = true;
  public @Nullable Entity target;

  void move() {
    if (target != null) {
      speedX += (Math.copySign(2, target.box.x - box.x) - speedX) / 64;
      speedY += (Math.copySign(2, target.box.y - box.y) - speedY) / 64;
    }
    box.x = wrap(box.x + speedX);
    box.y = wrap(box.y + speedY);
  }

  private static float wrap(float place) {
    return place < 0 ? place + SIDE : place > SIDE ? place - SIDE : place;
  }

  void save(SaveSlot slot) {
    slot.putInt(id);
    slot.putObject(box);
    slot.putFloat(box.x);
    slot.putFloat(box.y);
    slot.putFloat(box.width);
    slot.putFloat(box.height);
    slot.putFloat(speedX);
    slot.putFloat(speedY);
    slot.putInt(health);
    slot.putInt(visible ? 1 : 0);
    slot.putObject(target);
  }

  void load(SaveSlot slot) {
    id = slot.takeInt();
    box = slot.takeObject();
    box.x = slot.takeFloat();
    box.y = slot.takeFloat();
    box.width = slot.takeFloat();
    box.height = slot.takeFloat();
    speedX = slot.takeFloat();
    speedY = slot.takeFloat();
    health = slot.takeInt();
    visible = slot.takeInt() != 0;
    target = slot.takeObject();
  }

  /** Drifts, and has no target. */
  public static final class Pickup extends Entity {
    public int worth = 10;

    @Override
    void save(SaveSlot slot) {
      super.save(slot);
      slot.putInt(worth);
    }

    @Override
    void load(SaveSlot slot) {
      super.load(slot);
      worth = slot.takeInt();
    }
  }

  /** Chases a pickup. */
  public static final class Monster extends Entity {
    /** What a monster is doing. */
    public enum Mood {
      HUNTING,
      RESTING
    }

    public Mood mood = Mood.HUNTING;
    public int ticksInMood;

    @Override
    void move() {
      super.move();
      if (++ticksInMood > 60 + id % 120) {
        ticksInMood = 0;
        mood = mood == Mood.HUNTING ? Mood.RESTING : Mood.HUNTING;
      }
    }

    @Override
    void save(SaveSlot slot) {
      super.save(slot);
      slot.putObject(mood);
      slot.putInt(ticksInMood);
    }

    @Override
    void load(SaveSlot slot) {
      super.load(slot);
      mood = slot.takeObject();
      ticksInMood = slot.takeInt();
    }
  }

  /** Chases a monster. */
  public static final class Missile extends Entity {
    public int damage = 5;
    public float flown;

    @Override
    void move() {
      super.move();
      flown += Math.abs(speedX) + Math.abs(speedY);
    }

    @Override
    void save(SaveSlot slot) {
      super.save(slot);
      slot.putInt(damage);
      slot.putFloat(flown);
    }

    @Override
    void load(SaveSlot slot) {
      super.load(slot);
      damage = slot.takeInt();
      flown = slot.takeFloat();
    }
  }
}
