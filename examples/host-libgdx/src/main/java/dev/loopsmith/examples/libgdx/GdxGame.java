package dev.loopsmith.examples.libgdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.loopsmith.Loop;

/**
 * Leaves the window and the pacing to libGDX, and the steps to Loopsmith. Esc quits. On macOS, run
 * it with {@code -XstartOnFirstThread}.
 */
public final class GdxGame extends ApplicationAdapter {
  private final Loop loop = ChaseLoop.create(new Chase());

  private GdxGame() {}

  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setTitle("Loopsmith on libGDX");
    config.setWindowedMode(480, 320);
    config.setForegroundFPS(60);
    config.disableAudio(true);
    new Lwjgl3Application(new GdxGame(), config);
  }

  @Override
  public void render() {
    if (Gdx.input.isKeyJustPressed(Input.Keys.ESCAPE)) {
      Gdx.app.exit();
    }
    loop.advance(Math.round(Gdx.graphics.getDeltaTime() * 1e9));
  }

  @Override
  public void pause() {
    loop.setActive(false);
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
