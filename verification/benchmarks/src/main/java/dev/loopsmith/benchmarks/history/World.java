package dev.loopsmith.benchmarks.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** In each tick all entities move, one in a hundred takes a new target, and one list changes. */
public final class World {
  /** With {@code spawns}, each tick also replaces a missile with a new one. */
  record Plan(int entities, boolean spawns) {}

  public boolean spawns;
  public int ticks;
  public List<Entity> entities = new ArrayList<>();
  public List<Entity> pickups = new ArrayList<>();
  public List<Entity> monsters = new ArrayList<>();
  public List<Entity> alerted = new ArrayList<>();

  static World of(Plan plan) {
    int size = plan.entities();
    World world = new World();
    world.spawns = plan.spawns();
    Random random = new Random(1);
    for (int id = 0; id < size; id++) {
      // The first two are there to be the others' targets.
      Entity entity = world.spawn(id < 2 ? id : random.nextInt(3));
      entity.id = id;
      entity.box.x = random.nextFloat(4096);
      entity.box.y = random.nextFloat(4096);
      world.aim(entity, random.nextInt(size));
    }
    world.alerted.addAll(world.monsters.subList(0, world.monsters.size() / 10));
    return world;
  }

  private Entity spawn(int kind) {
    Entity entity =
        kind == 0 ? new Entity.Pickup() : kind == 1 ? new Entity.Monster() : new Entity.Missile();
    entities.add(entity);
    if (kind < 2) {
      (kind == 0 ? pickups : monsters).add(entity);
    }
    return entity;
  }

  private void aim(Entity entity, int choice) {
    if (!(entity instanceof Entity.Pickup)) {
      List<Entity> prey = entity instanceof Entity.Monster ? pickups : monsters;
      entity.target = prey.get(choice % prey.size());
    }
  }

  void tick() {
    ticks++;
    for (int index = 0; index < entities.size(); index++) {
      entities.get(index).move();
    }
    for (int index = ticks % 100; index < entities.size(); index += 100) {
      aim(entities.get(index), 31 * index + ticks);
    }
    alerted.set(ticks % alerted.size(), monsters.get(ticks % monsters.size()));
    if (spawns) {
      replaceMissile();
    }
  }

  private void replaceMissile() {
    int index = 7 * ticks % entities.size();
    while (!(entities.get(index) instanceof Entity.Missile)) {
      index = (index + 1) % entities.size();
    }
    Entity missile = new Entity.Missile();
    missile.id = index;
    aim(missile, ticks);
    entities.set(index, missile);
  }

  /** Sums up what ticks change, to show that a contender has brought it back. */
  long digest() {
    long digest = ticks;
    for (Entity entity : entities) {
      digest = 31 * digest + Float.floatToIntBits(entity.box.x + entity.box.y + entity.speedX);
      digest = 31 * digest + (entity.target == null ? -1 : entity.target.id);
    }
    for (Entity entity : alerted) {
      digest = 31 * digest + entity.id;
    }
    return digest;
  }

  void save(SaveSlot slot) {
    slot.putInt(ticks);
    slot.putList(entities);
    slot.putList(pickups);
    slot.putList(monsters);
    slot.putList(alerted);
    for (int index = 0; index < entities.size(); index++) {
      entities.get(index).save(slot);
    }
  }

  void load(SaveSlot slot) {
    ticks = slot.takeInt();
    slot.takeList(entities);
    slot.takeList(pickups);
    slot.takeList(monsters);
    slot.takeList(alerted);
    for (int index = 0; index < entities.size(); index++) {
      entities.get(index).load(slot);
    }
  }
}
