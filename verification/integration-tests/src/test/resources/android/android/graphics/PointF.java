package android.graphics;

/** Stands in for Android's, which has the same fields. */
public class PointF implements android.os.Parcelable {
  public float x, y;
}
