package com.badlogic.gdx.utils;

/** Stands in for the interface of libGDX, which the runtime knows only by name. */
public interface Disposable {}
