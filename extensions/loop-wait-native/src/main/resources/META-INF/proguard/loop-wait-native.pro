# Rules for R8 and ProGuard. JNA brings none, and its native library finds its classes by name.
-keep class com.sun.jna.* {
  *;
}

# JNA names AWT, which it uses only when asked to.
-dontwarn com.sun.jna.**
