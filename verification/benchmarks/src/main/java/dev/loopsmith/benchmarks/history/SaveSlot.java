package dev.loopsmith.benchmarks.history;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Flat arrays that hand-written code saves a world into, again and again. */
final class SaveSlot {
  private final int[] numbers;
  private final @Nullable Object[] objects;
  private int numberAt;
  private int objectAt;

  SaveSlot(int entities) {
    numbers = new int[12 * entities];
    objects = new Object[5 * entities];
  }

  SaveSlot rewind() {
    numberAt = 0;
    objectAt = 0;
    return this;
  }

  void putInt(int value) {
    numbers[numberAt++] = value;
  }

  void putFloat(float value) {
    putInt(Float.floatToRawIntBits(value));
  }

  void putObject(@Nullable Object object) {
    objects[objectAt++] = object;
  }

  void putList(List<Entity> list) {
    putInt(list.size());
    for (int index = 0; index < list.size(); index++) {
      putObject(list.get(index));
    }
  }

  int takeInt() {
    return numbers[numberAt++];
  }

  float takeFloat() {
    return Float.intBitsToFloat(takeInt());
  }

  // It comes back to the field that it came from.
  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"})
  <T> T takeObject() {
    return (T) objects[objectAt++];
  }

  void takeList(List<Entity> list) {
    list.clear();
    for (int left = takeInt(); left > 0; left--) {
      list.add(takeObject());
    }
  }
}
