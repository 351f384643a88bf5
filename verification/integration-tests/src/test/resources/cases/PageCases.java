import dev.loopsmith.*;
import java.util.*;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.*;

/** Goes back in a game that holds JavaScript's own objects. */
final class PageCases {
  static final class Sprites {
    HTMLElement field;
    Object untyped;
    final HTMLElement[] array = new HTMLElement[1];
    final Object[] untypedArray = new Object[1];
    final List<HTMLElement> list = new ArrayList<>();
    Supplier<String> capture;

    void show(String tag) {
      HTMLElement element = HTMLDocument.current().createElement(tag);
      field = element;
      untyped = element;
      array[0] = element;
      untypedArray[0] = element;
      list.add(0, element);
      capture = () -> element.getTagName();
    }

    String tags() {
      return String.join(" ", field.getTagName(), ((HTMLElement) untyped).getTagName(),
          array[0].getTagName(), ((HTMLElement) untypedArray[0]).getTagName(),
          list.get(0).getTagName(), capture.get());
    }
  }

  static void run() {
    Sprites sprites = new Sprites();
    sprites.show("img");
    LoopHistory history = HolderCases.historyOf(sprites, null);
    LoopSnapshot snapshot = history.snapshot();
    sprites.field.setTitle("kept");
    sprites.show("canvas");
    history.restore(snapshot);
    Cases.print("page", "references", sprites::tags);
    Cases.print("page", "title", () -> sprites.field.getTitle());
  }
}
