package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's API against each release's. {@code .ci/check-api} runs this alone. */
@Tag("full")
class ApiIT {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("dev.loopsmith.integration.Release#all")
  void nothingThatWasReleasedIsBroken(Release release) throws Exception {
    assertThat(since(release).breaks()).as("since %s", release).isEmpty();
  }

  /** What the latest release added to the earlier ones is released too, so only it counts. */
  @Test
  void nothingNewIsAmbiguous() throws Exception {
    List<Release> all = Release.all();
    ApiChanges changes = since(all.get(all.size() - 1));
    // The one exception, which the changelog states.
    assertThat(changes.overloads())
        .isSubsetOf("dev.loopsmith.runtime.input.InputState has a new overload, InputState(int)");
    assertThat(changes.takenNames(Machine.jdk(17))).isEmpty();
    assertThat(changes.takenNames(Machine.jdk(25))).isEmpty();
  }

  private ApiChanges since(Release release) throws Exception {
    Api released = Api.of(release.jars().runtime(), folder);
    assertThat(released.packages())
        .contains("dev.loopsmith", "dev.loopsmith.spi", "dev.loopsmith.runtime");
    Path match = Jars.holding("dev.loopsmith.match.Match");
    Api today = Api.of(Jars.path(Jars.TODAY.runtime(), match), folder);
    // An automatic module names no exports.
    today.packages().add("dev.loopsmith.match");
    return new ApiChanges(released, today);
  }
}
