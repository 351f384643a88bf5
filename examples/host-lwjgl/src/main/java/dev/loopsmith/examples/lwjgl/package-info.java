/** LWJGL with GLFW and OpenGL: the loop runs on the main thread. */
@NullMarked
package dev.loopsmith.examples.lwjgl;

import org.jspecify.annotations.NullMarked;
