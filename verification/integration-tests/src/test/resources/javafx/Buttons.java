package dev.loopsmith.examples.javafx;

import dev.loopsmith.*;
import dev.loopsmith.runtime.input.*;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;

/** Prints the keys that reach a game while a button has the focus. */
@LoopConfig
public class Buttons {
  @OnInput
  void key(KeyChange change) {
    System.out.println((change.down() ? "+" : "-") + change.code());
  }

  public static void main(String[] args) {
    Loop loop = ButtonsLoop.create(new Buttons());
    Platform.startup(
        () -> {
          Button first = new Button("First");
          first.setOnAction(event -> System.out.println("Clicked"));
          first.focusedProperty().addListener((property, was, is) -> System.out.println("Focused"));
          Stage stage = new Stage();
          FxKeys.connect(stage, new InputFeed(loop));
          stage.setTitle("Buttons");
          stage.setScene(new Scene(new HBox(first, new Button("Second")), 300, 100));
          stage.show();
        });
    loop.run();
  }
}
