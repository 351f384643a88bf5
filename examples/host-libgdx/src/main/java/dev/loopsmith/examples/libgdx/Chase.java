package dev.loopsmith.examples.libgdx;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopPart;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A square that moves 120 times a second, and makes up its mind 5 times a second. */
@LoopConfig(updatesPerSecond = 120, framesPerSecond = LoopConfig.UNCAPPED, smoothFrames = true)
final class Chase {
  @LoopPart(order = -1)
  final InputState input = new InputState();

  private @Nullable ShapeRenderer shapes;
  private float previousX = 220;
  private float x = 220;
  private float velocity = 150;
  private int decisions;

  @OnStart
  void load() {
    shapes = new ShapeRenderer();
  }

  @Update
  void move(float seconds) {
    previousX = x;
    x += velocity * seconds;
  }

  @Update(perSecond = 5)
  void think() {
    decisions++;
    if (x < 60 || x > 380) {
      velocity = Math.copySign(velocity, 220 - x);
    }
  }

  @Update(order = 1)
  void quitOnEscape(Loop loop) {
    if (input.wasPressed(Keys.ESCAPE)) {
      loop.stop();
    }
  }

  @Render
  void render(float alpha) {
    ShapeRenderer renderer = Objects.requireNonNull(shapes);
    ScreenUtils.clear(0.0625f, 0.125f, 0.25f, 1);
    renderer.begin(ShapeRenderer.ShapeType.Filled);
    renderer.setColor(input.isDown(Keys.SPACE) ? 0 : 1, 0.5f, 0, 1);
    renderer.rect(MathUtils.lerp(previousX, x, alpha), 140, 40, 40);
    renderer.end();
  }

  @OnMetrics
  void report(LoopMetrics metrics) {
    System.out.println(metrics);
  }

  @OnStop
  void unload(Loop loop) {
    if (shapes != null) {
      shapes.dispose();
    }
    System.out.println(
        loop.metrics().updates()
            + " updates in "
            + loop.metrics().gameTime().toMillis()
            + " ms, and "
            + decisions
            + " decisions");
  }
}
