package dev.loopsmith.runtime.rewind.contents;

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

  private AwtContents() {}

  static @Nullable Contents of(Class<?> type) {
    if (type == AffineTransform.class) {
      return Contents.of(AffineTransform.class, AwtContents::transferMatrix);
    } else if (Path2D.class.isAssignableFrom(type)) {
      return Contents.of(Path2D.class, AwtContents::transferPath);
    } else if (type == Area.class) {
      return new AreaContents();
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

  static void saveOutline(Shape shape, SlotBuffer slots) {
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
