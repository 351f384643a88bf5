package android.graphics;

/** Stands in for Android's, which is in native memory. */
public class Bitmap implements android.os.Parcelable {}
