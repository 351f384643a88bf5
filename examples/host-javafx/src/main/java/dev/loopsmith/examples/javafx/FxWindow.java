package dev.loopsmith.examples.javafx;

import dev.loopsmith.Loop;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/**
 * Advances the loop from JavaFX's pulse, so every hook runs on the application thread. Esc quits.
 */
public final class FxWindow extends Application {
  private final FxGame game = new FxGame();
  private final Loop loop = FxGameLoop.create(game);

  @Override
  public void start(Stage stage) {
    Scene scene = new Scene(new Group(game.square), 480, 320, Color.rgb(16, 32, 64));
    scene.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            stage.close();
          }
        });
    stage.focusedProperty().addListener((property, was, focused) -> loop.setActive(focused));
    stage.setTitle("Loopsmith on JavaFX");
    stage.setScene(scene);
    stage.setResizable(false);
    stage.show();

    new AnimationTimer() {
      @Override
      public void handle(long nowNanos) {
        loop.advanceTo(nowNanos);
      }
    }.start();
  }

  @Override
  public void stop() {
    loop.close();
  }
}
