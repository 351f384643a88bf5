package dev.loopsmith.examples.javafx;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopPart;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputState;
import javafx.application.Application;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** Twenty updates a second, which alpha turns into smooth motion at JavaFX's pulse rate. */
@LoopConfig(updatesPerSecond = 20, framesPerSecond = LoopConfig.UNCAPPED, smoothFrames = true)
public final class FxGame {
  private static final Color ORANGE = Color.rgb(255, 128, 0);

  @LoopPart(order = -1)
  final InputState input = new InputState();

  final Rectangle square = new Rectangle(220, 140, 40, 40);

  private double previousAngle;
  private double angle;

  FxGame() {}

  /** Here and not in the Application, which the launcher would refuse from the class path. */
  public static void main(String[] args) {
    Application.launch(FxWindow.class, args);
  }

  @Update
  void update(double seconds) {
    previousAngle = angle;
    angle += seconds;
  }

  @Update(order = 1)
  void quitOnEscape(Loop loop) {
    if (input.wasPressed(KeyCode.ESCAPE.getCode())) {
      loop.stop();
    }
  }

  @Render
  void render(double alpha) {
    square.setFill(input.isDown(KeyCode.SPACE.getCode()) ? Color.GREEN : ORANGE);
    square.setTranslateX(180 * Math.sin(previousAngle + (angle - previousAngle) * alpha));
  }

  @OnMetrics
  void report(LoopMetrics metrics) {
    System.out.println(metrics);
  }

  @OnStop
  void summarize(Loop loop) {
    System.out.println(
        loop.metrics().updates() + " updates in " + loop.metrics().gameTime().toMillis() + " ms");
  }
}
