package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.ClosedField;
import java.awt.geom.Area;
import java.util.Objects;

/**
 * The outline of an {@link Area}. An area works its outline out anew from any shape that it is
 * given, and may cut that differently. So a copy is kept too, which shares the curves that never
 * change.
 */
final class AreaContents extends Contents {
  private static final String RECUT =
      "This JVM gives no way to put back an Area's outline as it was cut. Do not change it in place: change a copy, made by new Area(old), and assign that to the field";

  private final Memo<Area> copies = new Memo<>();

  @Override
  public void transfer(Object object, SlotBuffer slots) {
    Area area = (Area) object;
    int from = slots.numberCount;
    if (slots.isRestoring()) {
      restore(area, Objects.requireNonNull(slots.<Area>keep(null)), slots);
      return;
    }
    AwtContents.saveOutline(area, slots);
    Area copy = copies.get(area);
    if (copy == null || !hasOutline(copy, slots, from, slots.numberCount - from)) {
      copy = new Area(area);
      copies.put(area, copy);
    }
    slots.keep(copy);
  }

  private static void restore(Area area, Area copy, SlotBuffer slots) {
    if (hasOutline(area, slots, slots.numberCount, slots.numbersLeft())) {
      return;
    }
    area.reset();
    area.add(copy);
    if (!hasOutline(area, slots, slots.numberCount, slots.numbersLeft())) {
      try {
        shareCurves(copy, area);
      } catch (ReflectiveOperationException denied) {
        slots.fault = RECUT;
      }
    }
  }

  private static void shareCurves(Area from, Area to) throws ReflectiveOperationException {
    ClosedField curves = new ClosedField(Area.class, "curves");
    // Its bounds are cached, and this forgets them.
    to.reset();
    curves.set(to, curves.get(from));
  }

  private static boolean hasOutline(Area area, SlotBuffer saved, int from, int count) {
    SlotBuffer now = saved.spare();
    AwtContents.saveOutline(area, now);
    boolean isSame = now.numberCount == count;
    for (int place = 0; isSame && place < count; place++) {
      isSame = now.numbers[place] == saved.numbers[from + place];
    }
    return isSame;
  }
}
