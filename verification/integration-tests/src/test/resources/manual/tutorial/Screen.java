import dev.loopsmith.Loop;
import java.awt.Canvas;
import java.util.ArrayList;
import java.util.List;

/** Stands in for the tutorial's window, and keeps what the last frame drew. */
final class Screen {
  final Canvas canvas = new Canvas();
  final List<String> texts = new ArrayList<>();
  String title = "";
  boolean hasStar;
  double starX;
  double starY;
  double bucketX;
  int framesShown;

  void open(Loop loop) {}

  void title(String newTitle) {
    title = newTitle;
  }

  void clear() {
    hasStar = false;
    texts.clear();
  }

  void star(double x, double y) {
    hasStar = true;
    starX = x;
    starY = y;
  }

  void bucket(double x) {
    bucketX = x;
  }

  void text(String text, int y) {
    texts.add(text.replaceAll(" +", " "));
  }

  void show() {
    framesShown++;
  }
}
