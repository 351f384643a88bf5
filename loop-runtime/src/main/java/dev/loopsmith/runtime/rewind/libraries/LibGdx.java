package dev.loopsmith.runtime.rewind.libraries;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** libGDX, with its extensions. */
final class LibGdx extends Library {
  private static final String ROOT = "com.badlogic.gdx.";
  private static final String SCENE = "scenes.scene2d.";

  /** Each of its collections makes these when it is first gone through, which drawing does too. */
  private static final String ITERATORS =
      "iterable|predicateIterable|iterator|(entries|keys|values|iterator)[12]";

  LibGdx() {
    super(ROOT);
    types(TypeRule.SAVED, "Screen maps.Map math.Matrix4 " + SCENE + "Stage");
    leaveOutResources();
    hashTablesByTheirEntries();
    passOverWhatDrawingChanges();
    passOverTheLocalPlayer();

    // Actions come from static pools, which all actors share.
    fields(FieldRule.POOL, SCENE + "Action", "pool");

    // A label's glyphs come from a static pool too, so it lays them out again.
    fields(FieldRule.STALE_FLAG, SCENE + "ui.Widget", "needsLayout");
    fields(FieldRule.STALE_FLAG, SCENE + "ui.Label", "prefSizeInvalid");
  }

  private void leaveOutResources() {
    types(
        TypeRule.RESOURCE,
        "Application Audio Files Graphics Input Net files.FileHandle net.Socket net.ServerSocket utils.Clipboard utils.Logger utils.Timer utils.async.AsyncExecutor");
    types(
        TypeRule.RESOURCE,
        "assets.AssetManager assets.loaders.AssetLoader audio.AudioDevice audio.AudioRecorder audio.Music audio.Sound graphics.Cursor graphics.GLTexture graphics.Mesh graphics.Pixmap graphics.TextureData graphics.g2d.BitmapFont graphics.g2d.BitmapFont$BitmapFontData graphics.g2d.NinePatch graphics.g2d.PixmapPacker graphics.g2d.TextureAtlas graphics.g2d.freetype.FreeTypeFontGenerator graphics.g3d.Model scenes.scene2d.ui.Skin");
    types(
        TypeRule.RESOURCE,
        "graphics.GL20 graphics.g2d.Batch graphics.g2d.BitmapFontCache graphics.g2d.GlyphLayout graphics.g2d.SpriteCache graphics.glutils.GLFrameBuffer graphics.glutils.ImmediateModeRenderer graphics.glutils.IndexData graphics.glutils.InstanceData graphics.glutils.ShaderProgram graphics.glutils.ShapeRenderer graphics.glutils.VertexData graphics.profiling.GLProfiler maps.MapRenderer physics.box2d.Box2DDebugRenderer");
    types(
        TypeRule.RESOURCE,
        "graphics.g3d.ModelBatch graphics.g3d.ModelCache graphics.g3d.Shader graphics.g3d.decals.DecalBatch graphics.g3d.decals.GroupStrategy graphics.g3d.environment.DirectionalShadowLight graphics.g3d.utils.ShaderProvider graphics.g3d.utils.ShapeCache");
    fields(FieldRule.UNSAVED, "utils.Timer$Task", "*");
  }

  private void hashTablesByTheirEntries() {
    String maps = "utils.ObjectMap utils.ObjectIntMap utils.ObjectLongMap utils.ObjectFloatMap";
    fields(FieldRule.KEYS, maps + " utils.ObjectSet", "keyTable");
    fields(FieldRule.VALUES, maps, "valueTable");
  }

  private void passOverWhatDrawingChanges() {
    fields(FieldRule.UNHASHED, "utils.SnapshotArray", "recycled");
    fields(FieldRule.UNHASHED, "graphics.g2d.Sprite", "vertices dirty bounds packedColor");
    fields(FieldRule.UNHASHED, "graphics.g2d.Animation", "lastFrameNumber lastStateTime");
    fields(
        FieldRule.UNHASHED,
        "math.Polygon math.Polyline",
        "worldVertices dirty bounds length scaledLength calculateLength calculateScaledLength");
    fields(
        FieldRule.UNHASHED,
        "maps.MapLayer",
        "renderOffsetX renderOffsetY renderOffsetDirty tempColor");
    fields(
        FieldRule.UNHASHED,
        "graphics.Camera graphics.OrthographicCamera graphics.PerspectiveCamera",
        "projection view combined invProjectionView frustum ray tmp tmpVec");
    fields(FieldRule.UNHASHED, SCENE + "Group", "worldTransform computedTransform oldTransform");

    // Drawing lays out a group of widgets, which moves and sizes all that is in it.
    types(TypeRule.UNHASHED, SCENE + "ui.WidgetGroup " + SCENE + "ui.Cell");
    fields(FieldRule.OWNER, SCENE + "Actor", "parent");
  }

  private void passOverTheLocalPlayer() {
    // The window keeps its size when the game goes back.
    fields(
        FieldRule.UNSAVED, "utils.viewport.Viewport", "screenX screenY screenWidth screenHeight");
    types(TypeRule.UNHASHED, "utils.viewport.Viewport");
    fields(FieldRule.UNHASHED, "graphics.Camera", "viewportWidth viewportHeight");
    fields(FieldRule.UNHASHED, SCENE + "Stage " + SCENE + "utils.ClickListener", "*");
    fields(FieldRule.HASHED, SCENE + "Stage", "root");
  }

  @Override
  FieldRule usualRuleOf(String owner, String field, boolean isArray) {
    if (owner.startsWith(ROOT + "utils.") && field.matches(ITERATORS)) {
      return FieldRule.UNSAVED;
    }
    // Widgets keep their measures. Until an action begins, it has where an earlier use began.
    boolean isDerived =
        owner.startsWith(ROOT + SCENE + "ui.")
            || (owner.startsWith(ROOT + SCENE + "actions.")
                && field.matches("start.*|lastPercent"));
    return isDerived ? FieldRule.UNHASHED : FieldRule.HASHED;
  }

  @Override
  public @Nullable String refusalOf(Class<?> type, boolean hasNativeMethods) {
    return hasNativeMethods && type.getName().startsWith(ROOT + "physics.")
        ? "Its physics is in native memory, which cannot go back. dyn4j and JBox2D are written in Java, and can"
        : null;
  }

  /** All tables share one pool of cells, so a cell that has gone back could be in two of them. */
  @Override
  void prepare(Class<?> type) throws ReflectiveOperationException {
    if (type.getName().equals(ROOT + SCENE + "ui.Table")) {
      Object pool = opened(type, "cellPool").get(null);
      opened(pool.getClass().getSuperclass(), "max").set(pool, 0);
      Object free = opened(pool.getClass().getSuperclass(), "freeObjects").get(pool);
      opened(free.getClass(), "size").set(free, 0);
    }
  }

  private static Field opened(Class<?> type, String name) throws NoSuchFieldException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
