package dev.loopsmith.runtime.libraries;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Files;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;

/** Lets libGDX's own textures, fonts and batches run on an OpenGL that does nothing. */
final class NoDisplay {
  private NoDisplay() {}

  static void install() {
    GdxNativesLoader.load();
    Gdx.app = idle(Application.class);
    Gdx.files = idle(Files.class);
    Gdx.graphics = idle(Graphics.class);
    Gdx.gl = Gdx.gl20 = idle(GL20.class);
  }

  private static <T> T idle(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              Class<?> result = method.getReturnType();
              if (method.getName().equals("equals")) {
                return proxy == arguments[0];
              } else if (method.getName().startsWith("glGen") && result == int.class) {
                return 1;
              }
              return result == void.class ? null : Array.get(Array.newInstance(result, 1), 0);
            }));
  }

  static Texture texture() {
    return new Texture(64, 64, Pixmap.Format.RGBA8888);
  }

  static SpriteBatch batch() {
    return new SpriteBatch(
        100,
        new ShaderProgram("", "") {
          @Override
          public int fetchUniformLocation(String name, boolean pedantic) {
            return 0;
          }
        });
  }

  /** Returns a font of digits, each wider than the one before. */
  static BitmapFont font() {
    BitmapFont.BitmapFontData data = new BitmapFont.BitmapFontData();
    for (char digit = '0'; digit <= '9'; digit++) {
      BitmapFont.Glyph glyph = new BitmapFont.Glyph();
      glyph.id = digit;
      glyph.width = glyph.xadvance = digit - '0' + 1;
      glyph.height = 8;
      data.setGlyph(digit, glyph);
    }
    return new BitmapFont(data, new TextureRegion(texture()), true);
  }
}
