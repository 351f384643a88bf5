import android.graphics.*;
import dev.loopsmith.*;
import java.util.Set;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Point2D;

/** Says what becomes of the classes of Android and JavaFX, and of a game whose fields are hidden. */
@LoopConfig
public class Toolkits {
  Object held;

  @Update
  void update() {}

  public static void main(String[] args) throws Exception {
    if (args.length > 0) {
      Class.forName("jdk.internal.reflect.Reflection")
          .getMethod("registerFieldsToFilter", Class.class, Set.class)
          .invoke(null, Class.forName(args[0], false, Toolkits.class.getClassLoader()), Set.of("*"));
      System.out.println(fateOf(null));
      return;
    }
    PointF point = new PointF();
    RectF box = new RectF();
    Toolkits game = new Toolkits();
    game.held = new Object[] {point, box};
    LoopHistory history = ToolkitsLoop.create(game).history();
    LoopSnapshot snapshot = history.snapshot();
    point.x = box.right = 1;
    history.restore(snapshot);
    System.out.println("Restored " + point.x + " " + box.right);

    Object[] all = {
      new Bitmap(), new Matrix(), new SimpleIntegerProperty(), FXCollections.observableArrayList()
    };
    for (Object each : all) {
      System.out.println(fateOf(each));
    }
    System.out.println("Hashed " + (checksumOf(new Point2D(1, 2)) != checksumOf(new Point2D(2, 1)))
        + " " + (checksumOf(new Point2D(1, 2)) == checksumOf(new Point2D(1, 2))));
  }

  private static String fateOf(Object held) {
    Toolkits game = new Toolkits();
    game.held = held;
    try {
      return ToolkitsLoop.create(game).history().snapshot().toString();
    } catch (IllegalStateException refusal) {
      return refusal.getMessage().replace('\n', ' ');
    }
  }

  private static long checksumOf(Object held) {
    Toolkits game = new Toolkits();
    game.held = held;
    Loop loop = ToolkitsLoop.builder(game).rollback(0).build();
    loop.rollback().confirm(0);
    loop.advance(20_000_000);
    return loop.rollback().checksum(0);
  }
}
