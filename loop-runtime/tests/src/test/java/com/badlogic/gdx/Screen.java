package com.badlogic.gdx;

import com.badlogic.gdx.utils.Disposable;

/** Stands in for the interface of libGDX, which the runtime knows only by name. */
public interface Screen extends Disposable {}
