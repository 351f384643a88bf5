package dev.loopsmith.examples.lwjgl;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowFocusCallback;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.opengl.GL11.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11.glClear;
import static org.lwjgl.opengl.GL11.glClearColor;
import static org.lwjgl.opengl.GL11.glColor3f;
import static org.lwjgl.opengl.GL11.glRectd;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopPart;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.runtime.input.InputState;
import java.util.List;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.opengl.GL;

/**
 * A GLFW window, capped at 60 frames a second, or with {@code --vsync} paced by the display. Space
 * turns the square green, and Esc quits. On macOS, run it with {@code -XstartOnFirstThread}.
 */
@LoopConfig(updatesPerSecond = 120, inactiveFramesPerSecond = 60)
public final class GlfwGame {
  @LoopPart(order = -1)
  final InputState input = new InputState();

  private final boolean vsync;
  private long window = NULL;
  private boolean focused = true;
  private double previousAngle;
  private double angle;

  private GlfwGame(boolean vsync) {
    this.vsync = vsync;
  }

  public static void main(String[] args) {
    boolean vsync = List.of(args).contains("--vsync");
    // GLFW must be called from the main thread, and run() keeps every hook on it.
    GlfwGameLoop.builder(new GlfwGame(vsync))
        .framesPerSecond(vsync ? LoopConfig.UNCAPPED : 60)
        .smoothFrames(vsync)
        .build()
        .run();
  }

  @OnStart
  void openWindow(Loop loop) {
    window = glfwInit() ? glfwCreateWindow(480, 320, "Loopsmith on GLFW", NULL, NULL) : NULL;
    if (window == NULL) {
      throw new IllegalStateException(
          "GLFW could not open a window. Is there a display with OpenGL?");
    }
    InputFeed feed = new InputFeed(loop);
    glfwSetKeyCallback(
        window, (handle, key, scancode, action, mods) -> feed.key(key, action != GLFW_RELEASE));
    glfwSetWindowFocusCallback(
        window,
        (handle, hasFocus) -> {
          focused = hasFocus;
          loop.setActive(hasFocus);
          if (!hasFocus) {
            feed.releaseAll();
          }
        });
    glfwMakeContextCurrent(window);
    glfwSwapInterval(vsync ? 1 : 0);
    GL.createCapabilities();
  }

  @BeforeFrame
  void pollEvents(Loop loop) {
    // With no focus GLFW does the waiting, because it wakes for the event that gives the focus
    // back.
    if (focused) {
      glfwPollEvents();
    } else {
      glfwWaitEventsTimeout(0.5);
    }
    if (glfwWindowShouldClose(window)) {
      loop.stop();
    }
  }

  @Update
  void update(double seconds) {
    previousAngle = angle;
    angle += seconds;
  }

  @Update(order = 1)
  void quitOnEscape(Loop loop) {
    if (input.wasPressed(GLFW_KEY_ESCAPE)) {
      loop.stop();
    }
  }

  @Render
  void render(double alpha) {
    double x = 0.75 * Math.sin(previousAngle + (angle - previousAngle) * alpha);
    glClearColor(0.0625f, 0.125f, 0.25f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3f(input.isDown(GLFW_KEY_SPACE) ? 0 : 1, 0.5f, 0);
    glRectd(x - 20 / 240.0, -20 / 160.0, x + 20 / 240.0, 20 / 160.0);
    glfwSwapBuffers(window);
  }

  @OnMetrics
  void report(LoopMetrics metrics) {
    System.out.println(metrics);
  }

  @OnStop
  void closeWindow(Loop loop) {
    if (window != NULL) {
      Callbacks.glfwFreeCallbacks(window);
      glfwDestroyWindow(window);
    }
    glfwTerminate();
    System.out.println(
        loop.metrics().updates() + " updates in " + loop.metrics().gameTime().toMillis() + " ms");
  }
}
