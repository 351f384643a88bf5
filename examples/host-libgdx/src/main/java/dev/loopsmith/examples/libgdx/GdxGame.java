package dev.loopsmith.examples.libgdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.runtime.input.InputFeed;

/**
 * Leaves the window and the pacing to libGDX, and the steps to Loopsmith. Space turns the square
 * green, and Esc quits. On macOS, run it with {@code -XstartOnFirstThread}.
 */
public final class GdxGame extends ApplicationAdapter {
  private final Loop loop = ChaseLoop.create(new Chase());
  private final InputFeed feed = new InputFeed(loop);

  private GdxGame() {}

  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setTitle("Loopsmith on libGDX");
    config.setWindowedMode(480, 320);
    config.setForegroundFPS(60);
    config.setPauseWhenLostFocus(true);
    config.disableAudio(true);
    new Lwjgl3Application(new GdxGame(), config);
  }

  @Override
  public void create() {
    Gdx.input.setInputProcessor(
        new InputAdapter() {
          @Override
          public boolean keyDown(int code) {
            feed.key(code, true);
            return true;
          }

          @Override
          public boolean keyUp(int code) {
            feed.key(code, false);
            return true;
          }
        });
  }

  @Override
  public void render() {
    loop.advance(Math.round(Gdx.graphics.getDeltaTime() * 1e9));
    if (loop.state() == LoopState.STOPPED) {
      Gdx.app.exit();
    }
  }

  @Override
  public void pause() {
    loop.setActive(false);
    feed.releaseAll();
  }

  @Override
  public void resume() {
    loop.setActive(true);
  }

  @Override
  public void dispose() {
    loop.close();
  }
}
