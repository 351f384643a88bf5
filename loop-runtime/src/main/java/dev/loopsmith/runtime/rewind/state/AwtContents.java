package dev.loopsmith.runtime.rewind.state;

import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import org.jspecify.annotations.Nullable;

/** What AWT's geometry holds besides its public fields. Only a game that has some loads this. */
final class AwtContents {
  /** The coordinates of each type of segment, by its number in {@link PathIterator}. */
  private static final int[] COORDINATES = {2, 2, 4, 6, 0};

  private static final String RECUT =
      "An Area works its outline out anew whenever it is given one, and has cut this one differently where its edges meet. Do not change it in place: change a copy, made by new Area(old), and assign that to the field";

  private AwtContents() {}

  static @Nullable Contents of(Class<?> type) {
    if (type == AffineTransform.class) {
      return Contents.of(AffineTransform.class, AwtContents::transferMatrix);
    } else if (Path2D.class.isAssignableFrom(type)) {
      return Contents.of(Path2D.class, AwtContents::transferPath);
    } else if (type == Area.class) {
      return Contents.of(Area.class, AwtContents::transferArea);
    } else if (Arc2D.class.isAssignableFrom(type)) {
      return Contents.of(
          Arc2D.class, (arc, slots) -> arc.setArcType(slots.count(arc.getArcType())));
    } else if (type == Polygon.class) {
      return Contents.of(Polygon.class, AwtContents::forgetBounds);
    }
    return null;
  }

  private static void forgetBounds(Polygon polygon, SlotBuffer slots) {
    if (slots.isRestoring()) {
      polygon.invalidate();
    }
  }

  private static void transferMatrix(AffineTransform matrix, SlotBuffer slots) {
    double scaleX = slots.real(matrix.getScaleX());
    double shearY = slots.real(matrix.getShearY());
    double shearX = slots.real(matrix.getShearX());
    double scaleY = slots.real(matrix.getScaleY());
    double moveX = slots.real(matrix.getTranslateX());
    double moveY = slots.real(matrix.getTranslateY());
    if (slots.isRestoring()) {
      matrix.setTransform(scaleX, shearY, shearX, scaleY, moveX, moveY);
    }
  }

  private static void transferArea(Area area, SlotBuffer slots) {
    if (!slots.isRestoring()) {
      saveOutline(area, slots);
      return;
    }
    int from = slots.numberCount;
    int count = slots.numbersLeft();
    if (hasOutline(area, slots, from, count)) {
      return;
    }
    Path2D outline = new Path2D.Double();
    transferPath(outline, slots);
    area.reset();
    area.add(new Area(outline));
    if (!hasOutline(area, slots, from, count)) {
      slots.fault = RECUT;
    }
  }

  private static boolean hasOutline(Shape shape, SlotBuffer saved, int from, int count) {
    SlotBuffer now = saved.spare();
    saveOutline(shape, now);
    boolean isSame = now.numberCount == count;
    for (int place = 0; isSame && place < count; place++) {
      isSame = now.numbers[place] == saved.numbers[from + place];
    }
    return isSame;
  }

  private static void transferPath(Path2D path, SlotBuffer slots) {
    if (!slots.isRestoring()) {
      saveOutline(path, slots);
      return;
    }
    path.reset();
    path.setWindingRule(slots.count(0));
    while (slots.numbersLeft() > 0) {
      switch (slots.count(0)) {
        case PathIterator.SEG_MOVETO:
          path.moveTo(slots.real(0), slots.real(0));
          break;
        case PathIterator.SEG_LINETO:
          path.lineTo(slots.real(0), slots.real(0));
          break;
        case PathIterator.SEG_QUADTO:
          path.quadTo(slots.real(0), slots.real(0), slots.real(0), slots.real(0));
          break;
        case PathIterator.SEG_CUBICTO:
          path.curveTo(
              slots.real(0),
              slots.real(0),
              slots.real(0),
              slots.real(0),
              slots.real(0),
              slots.real(0));
          break;
        default:
          path.closePath();
      }
    }
  }

  private static void saveOutline(Shape shape, SlotBuffer slots) {
    PathIterator segments = shape.getPathIterator(null);
    double[] points = new double[6];
    slots.count(segments.getWindingRule());
    for (; !segments.isDone(); segments.next()) {
      int type = slots.count(segments.currentSegment(points));
      for (int index = 0; index < COORDINATES[type]; index++) {
        slots.real(points[index]);
      }
    }
  }
}
