package dev.loopsmith.examples.javafx;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.runtime.input.InputFeed;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/**
 * Advances the loop from JavaFX's pulse, so every hook runs on the application thread. Space turns
 * the square green, and Esc quits.
 */
public final class FxWindow extends Application {
  private final FxGame game = new FxGame();
  private final Loop loop = FxGameLoop.create(game);

  @Override
  public void start(Stage stage) {
    Scene scene = new Scene(new Group(game.square), 480, 320, Color.rgb(16, 32, 64));
    FxKeys.connect(stage, new InputFeed(loop));
    stage.focusedProperty().addListener((property, was, focused) -> loop.setActive(focused));
    stage.setTitle("Loopsmith on JavaFX");
    stage.setScene(scene);
    stage.setResizable(false);
    stage.show();

    new AnimationTimer() {
      @Override
      public void handle(long nowNanos) {
        loop.advanceTo(nowNanos);
        if (loop.state() == LoopState.STOPPED) {
          stage.close();
        }
      }
    }.start();
  }

  @Override
  public void stop() {
    loop.close();
  }
}
