import dev.loopsmith.*;

@LoopConfig
class Game {
  interface Scene { @Update default void update() {} }
  static class Hud { @Render void draw() {} }
  static class Scored { @Checksum int score; }

  static class Level implements Scene {
    @Checksum int lives; // lives: Level.lives will not be hashed in a @LoopPart field of type Scene, since the field's type decides which checksums there are. Declare a @Checksum method there, and override it here
    @LoopPart Hud hud; // hud: Level.hud will not be a part in a @LoopPart field of type Scene, since the field's type decides which parts there are. Declare the field there, or call its hooks yourself
    @SuppressWarnings("loopsmith:part") @Checksum int meant;
  }

  static class Bonus extends Level {}
  static class Boss extends Scored implements Scene {} // class: Scored.score will not be hashed in a @LoopPart field of type Scene, since the field's type decides which checksums there are. Declare a @Checksum method there, and override it here
  record Menu(@Checksum int choice) implements Scene {} // choice: Menu.choice() will not be hashed in a @LoopPart field of type Scene, since the field's type decides which checksums there are. Declare a @Checksum method there, and override it here
  record Panel(@LoopPart Hud hud) {} // hud: Panel.hud is a record's component, whose field the loop cannot read. Make the record a class, or move the part to a field of the game

  @LoopPart Scene scene;
  @LoopPart Panel panel;
  @LoopPart final Hud fixed = new Hud();
  Hud other; // other: Game.other is not a part, so the hooks of Hud will not run for it. Add @LoopPart, or if you call them yourself, @SuppressWarnings("loopsmith:part")
}
