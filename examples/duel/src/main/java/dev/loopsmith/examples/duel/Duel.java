package dev.loopsmith.examples.duel;

import dev.loopsmith.Loop;
import dev.loopsmith.ReplayException;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The duel's command line. */
@Command(
    name = "duel",
    description = "A game for two players, with rollback.",
    subcommands = {LoopbackCommand.class, PlayCommand.class})
public final class Duel {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  private Duel() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Duel())
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              if (failure instanceof IllegalArgumentException
                  || failure instanceof UncheckedIOException
                  || failure instanceof ReplayException) {
                command.getErr().println(failure.getMessage());
                return 2;
              }
              throw failure;
            });
  }

  @Command(description = "Plays on one keyboard, with no network.")
  void local(@CommandLine.Mixin BothPlayers players) {
    List<Controls> controls = players.controls();
    runInWindow(BothPlayers.KEYS, view -> OneKeyboardLoop.create(new OneKeyboard(view, controls)));
  }

  @Command(description = "Shows a recording that was kept after a mismatch.")
  void replay(@Parameters(paramLabel = "FILE") Path file) {
    runInWindow(
        "A replay  ·  Esc closes it",
        view -> OnlineLoop.builder(new Online(view)).replay(file).rollback(0).build());
  }

  private static void runInWindow(String keys, Function<View, Loop> loops) {
    needDisplay();
    CompletableFuture<Void> quitting = new CompletableFuture<>();
    View window = new DuelWindow(0, keys, key -> {}, () -> quitting.complete(null));
    Loop loop = loops.apply(window);
    CompletableFuture<Void> unused = quitting.thenRun(loop::stop);
    window.attach(loop);
    loop.run();
  }

  static void needDisplay() {
    String fix = " The duel needs one: run it on a desktop, or set DISPLAY";
    if (GraphicsEnvironment.isHeadless()) {
      throw new IllegalArgumentException("There is no display." + fix);
    }
    try {
      GraphicsEnvironment.getLocalGraphicsEnvironment();
    } catch (AWTError e) {
      throw new IllegalArgumentException("The display cannot be opened." + fix, e);
    }
  }

  static void check(String option, Number value, int least, int most) {
    if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
      throw new IllegalArgumentException(
          "%s must be from %s to %s, but is %s".formatted(option, least, most, value));
    }
  }
}
