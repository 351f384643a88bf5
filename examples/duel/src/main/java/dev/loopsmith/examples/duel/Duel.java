package dev.loopsmith.examples.duel;

import dev.loopsmith.ReplayException;
import dev.loopsmith.match.Match;
import dev.loopsmith.match.MatchEnd;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The duel's command line. */
@Command(
    name = "duel",
    description = "An online game for two to four players.",
    subcommands = {HostCommand.class, LoopbackCommand.class})
public final class Duel {
  static final String BOT_HELP = "A bot plays until you press a key.";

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

  @Command(description = "Takes a seat in a match.")
  int join(
      @Parameters(paramLabel = "INVITE") String invite,
      @Option(names = "--bot", description = BOT_HELP) boolean bot) {
    try (Match match = Match.join(invite)) {
      return play(match, bot);
    }
  }

  @Command(description = "Shows a match, and takes no seat.")
  int watch(@Parameters(paramLabel = "INVITE") String invite) {
    try (Match match = Match.watch(invite)) {
      DuelWindow window = new DuelWindow("spectator", "Esc quits", List.of());
      window.run(new Online(window).enter(match, Players.controls(List.of(), false)));
      return exitStatus(match);
    }
  }

  @Command(description = "Plays on one keyboard, with no network.")
  void local(@CommandLine.Mixin Players players) {
    List<Controls> controls = players.controls();
    DuelWindow window = new DuelWindow("one keyboard", Players.KEYS, controls);
    window.run(OneKeyboardLoop.create(new OneKeyboard(window, controls)));
  }

  @Command(description = "Shows the recording of a match.")
  void replay(@Parameters(paramLabel = "FILE") Path file) {
    DuelWindow window = new DuelWindow("replay", "Esc quits", List.of());
    window.run(OnlineLoop.builder(new Online(window)).replay(file).rollback(0).build());
  }

  static int play(Match match, boolean hasBot) {
    Controls controls = Players.controls(List.of(Controls.LEFT_HAND, Controls.RIGHT_HAND), hasBot);
    String keys = "WASD or arrows move  ·  F or K fires  ·  G or L dashes";
    DuelWindow window =
        new DuelWindow(match.player() == 0 ? "host" : "guest", keys, List.of(controls));
    window.run(new Online(window).enter(match, controls));
    return exitStatus(match);
  }

  /** The match has already logged why it ended. */
  static int exitStatus(Match match) {
    MatchEnd end = match.ending();
    return end != null && end.isFailure() ? 1 : 0;
  }

  static void check(String option, Number value, int least, int most) {
    if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
      throw new IllegalArgumentException(
          "%s must be from %s to %s, but is %s".formatted(option, least, most, value));
    }
  }
}
