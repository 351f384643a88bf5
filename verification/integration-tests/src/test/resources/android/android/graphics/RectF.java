package android.graphics;

/** Stands in for Android's, which has the same fields. */
public class RectF implements android.os.Parcelable {
  public float left, top, right, bottom;
}
