package com.badlogic.gdx.utils;

/** Loopsmith knows libGDX's interface only by this name. */
public interface Disposable {
  void dispose();
}
