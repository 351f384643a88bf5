package dev.loopsmith.examples.javafx;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import javafx.application.Application;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** Twenty updates a second, which alpha turns into smooth motion at JavaFX's pulse rate. */
@LoopConfig(updatesPerSecond = 20, framesPerSecond = LoopConfig.UNCAPPED, smoothFrames = true)
public final class FxGame {
  final Rectangle square = new Rectangle(220, 140, 40, 40);

  private double previousAngle;
  private double angle;

  FxGame() {
    square.setFill(Color.rgb(255, 128, 0));
  }

  /** Here and not in the Application, which the launcher would refuse from the class path. */
  public static void main(String[] args) {
    Application.launch(FxWindow.class, args);
  }

  @Update
  void update(double seconds) {
    previousAngle = angle;
    angle += seconds;
  }

  @Render
  void render(double alpha) {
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
