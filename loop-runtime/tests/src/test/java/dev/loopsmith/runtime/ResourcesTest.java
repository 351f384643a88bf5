package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Quest.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.state.Saved;
import dev.loopsmith.state.Unsaved;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.event.KeyAdapter;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.DefaultListModel;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What looks like a resource is saved, left out at the game's word, or refused. */
@SuppressWarnings("serial")
class ResourcesTest {
  private final Quest game = new Quest();

  interface Rules {
    int count();
  }

  static class Console implements Rules, Closeable {
    int steps;
    Object inside;

    @Override
    public int count() {
      return ++steps;
    }

    @Override
    public void close() {}
  }

  static final class Board extends JPanel implements Rules {
    final int[] steps = {0};

    @Override
    public int count() {
      return ++steps[0];
    }
  }

  static final class Worker extends Thread implements Rules {
    int steps;

    @Override
    public int count() {
      return ++steps;
    }
  }

  static final class Chip implements Rules {
    int steps;

    @Override
    public int count() {
      return ++steps;
    }

    native void call();
  }

  static final class Inventory extends DefaultListModel<String> implements Rules {
    int steps;

    @Override
    public int count() {
      return ++steps;
    }
  }

  @Saved
  static final class Marked extends Console {}

  @Unsaved
  static class Speaker extends Console {}

  static final class Sheet extends BufferedImage {
    final String name = "hero";
    @Unsaved int draws;

    Sheet() {
      super(1, 1, TYPE_INT_RGB);
    }
  }

  static final class View extends JPanel {
    final Object shown;

    View(Object shown) {
      this.shown = shown;
    }
  }

  static Stream<Class<? extends Rules>> suspects() {
    return Stream.of(Console.class, Board.class, Worker.class, Chip.class, Inventory.class);
  }

  private Rules hold(Class<? extends Rules> type) throws ReflectiveOperationException {
    Rules rules = type.getDeclaredConstructor().newInstance();
    game.held = rules;
    game.inUpdate = loop -> rules.count();
    return rules;
  }

  private static int countAfterSeekingFiveAtTwenty(LoopBuilder<?> builder, Rules rules) {
    Loop loop = builder.keepHistory(Duration.ofSeconds(1)).build();
    play(loop, 20);
    loop.history().seek(5);
    loop.advance(0);
    return rules.count() - 1;
  }

  @ParameterizedTest
  @MethodSource("suspects")
  void itIsRefusedWithBothLines(Class<? extends Rules> type) throws Exception {
    Rules rules = hold(type);
    assertThatThrownBy(() -> countAfterSeekingFiveAtTwenty(game.builder(), rules))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll(
            "held is a " + type.getName(),
            ".saved(" + type.getCanonicalName() + ".class)",
            ".unsaved(" + type.getCanonicalName() + ".class)");
  }

  @ParameterizedTest
  @MethodSource("suspects")
  void eitherLineAnswersIt(Class<? extends Rules> type) throws Exception {
    assertThat(countAfterSeekingFiveAtTwenty(game.builder().saved(type), hold(type))).isEqualTo(5);
    assertThat(countAfterSeekingFiveAtTwenty(game.builder().unsaved(type), hold(type)))
        .isEqualTo(20);
  }

  @ParameterizedTest
  @MethodSource("suspects")
  void underRollbackItIsRefusedOrRunsEachTickOnce(Class<? extends Rules> type) throws Exception {
    Bout bout = new Bout();
    Rules rules = hold(type);
    bout.held = rules;
    bout.inUpdate = loop -> rules.count();
    assertThatThrownBy(() -> Bout.play(bout.builder(8).build(), 1))
        .hasMessageContaining(type.getName());
    Loop loop = bout.builder(8).saved(type).build();
    Bout.play(loop, 6);
    loop.rollback().submit(0, 2, "late");
    Bout.play(loop, 1);
    assertThat(loop.rollback().rerunTicks()).isEqualTo(4);
    assertThat(rules.count() - 1).isEqualTo(7);
  }

  @Test
  void verifyingNamesIt() throws Exception {
    hold(Console.class);
    List<LoopDifference> found = new ArrayList<>();
    play(game.builder().verify(found::add).build(), 5);
    assertThat(found).extracting(LoopDifference::path).containsExactly("held");
  }

  @Test
  void theNearestMarkWins() throws Exception {
    assertThat(
            List.of(
                countAfterSeekingFiveAtTwenty(game.builder(), hold(Marked.class)),
                countAfterSeekingFiveAtTwenty(
                    game.builder().unsaved(Closeable.class), hold(Marked.class)),
                countAfterSeekingFiveAtTwenty(
                    game.builder().unsaved(Marked.class), hold(Marked.class)),
                countAfterSeekingFiveAtTwenty(
                    game.builder().saved(Closeable.class), hold(Speaker.class)),
                countAfterSeekingFiveAtTwenty(
                    game.builder().saved(Speaker.class), hold(Speaker.class))))
        .containsExactly(5, 5, 20, 20, 5);
    assertThatThrownBy(() -> game.builder().saved(Console.class).unsaved(Console.class))
        .hasMessageContaining("both saved and unsaved");
  }

  @Test
  void oneRefusalAlsoListsWhatIsInsideAndEachClassOfAList() {
    Console console = new Console();
    console.inside = List.of(new Chip(), new Worker(), new Chip());
    game.held = console;
    String message = catchThrowable(game.builder().build().history()::snapshot).getMessage();
    assertThat(message.lines().skip(1).map(line -> line.replaceAll(" is a .*", "").strip()))
        .containsExactly(
            "held", "If you save held: held.inside[0]", "If you save held: held.inside[1]");
    Loop loop = game.builder().saved(Console.class, Chip.class).unsaved(Worker.class).build();
    assertThat(loop.history().snapshot().toString()).contains("Left out: held.inside[1]");
  }

  @Test
  void aClassWithNoNameIsAnsweredByItsSuperclass() {
    game.held =
        new JPanel() {
          int paints;

          @Override
          protected void paintComponent(Graphics graphics) {
            setName("paint " + paints++);
          }
        };
    assertThatThrownBy(game.builder().build().history()::snapshot)
        .hasMessageContainingAll(
            "not what it inherits from javax.swing.JPanel", ".unsaved(javax.swing.JPanel.class)");
    game.held = List.of(game.held, new JPanel());
    assertThat(game.builder().saved(JPanel.class).build().history().snapshot().toString())
        .contains(
            "held[0] (what it inherits from javax.swing.JPanel)", "held[1] (javax.swing.JPanel)");
  }

  @Test
  void thePlatformsResourcesAndSubclassesThatCannotChangeAreLeftOut() {
    Sheet sheet = new Sheet();
    Stream.of(
            sheet,
            sheet.createGraphics(),
            new View(game),
            new View(new View(sheet)),
            new JPanel(),
            new BasicStroke(),
            new ByteArrayOutputStream(),
            new ReentrantLock(),
            Logger.getGlobal(),
            Pattern.compile("a"),
            new Thread(() -> {}))
        .forEach(
            resource -> {
              game.held = resource;
              assertThat(game.builder().build().history().snapshot().toString())
                  .contains("Left out: held (");
            });
  }

  @Test
  void aSubclassThatIsTheWayToStateIsNot() {
    game.held = List.of(new View(game), new View(new View(new int[1])));
    assertThatThrownBy(game.builder().build().history()::snapshot)
        .hasMessageContaining("held[1] is a")
        .hasMessageNotContaining("held[0]");
  }

  @Test
  void anyOtherClassOfThePlatformsIsRefusedAsIsAResourceThatIsToBeSaved() {
    game.held = new DefaultListModel<String>();
    assertThatThrownBy(game.builder().build().history()::snapshot)
        .hasMessageContainingAll("platform's own", ".unsaved(javax.swing.DefaultListModel.class)");
    game.held = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    assertThatThrownBy(game.builder().saved(BufferedImage.class).build().history()::snapshot)
        .hasMessageContaining("platform's own");
  }

  static final class Keys extends KeyAdapter {
    int presses;
  }

  static final class Defeat extends Exception {
    int presses;
  }

  @Test
  void subclassesOfWhatThePlatformOffersForExtendingAreSaved() {
    Keys keys = new Keys();
    Defeat defeat = new Defeat();
    game.held = List.of(keys, defeat);
    Loop loop = game.builder().build();
    LoopSnapshot snapshot = loop.history().snapshot();
    keys.presses = defeat.presses = 1;
    loop.history().restore(snapshot);
    assertThat(List.of(keys.presses, defeat.presses)).containsOnly(0);
  }

  interface Bus extends AutoCloseable {
    @Override
    void close();
  }

  @Test
  void aClassWithNoNameAndNoSuperclassIsAnsweredByItsInterface() {
    game.held =
        new Bus() {
          @Override
          public void close() {}
        };
    assertThatThrownBy(game.builder().build().history()::snapshot)
        .hasMessageContaining(".unsaved(" + Bus.class.getCanonicalName() + ".class)");
  }
}
