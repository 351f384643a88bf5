package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's API against each release's. {@code .ci/check-api} runs this alone. */
class ApiIT {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("dev.loopsmith.integration.Release#all")
  void nothingThatWasReleasedIsBroken(Release release) throws Exception {
    assertThat(since(release, 17).breaks()).as("since %s", release).isEmpty();
  }

  /** What the latest release added to the earlier ones is released too, so only it counts. */
  @Test
  void nothingNewIsAmbiguous() throws Exception {
    assertThat(since(latest(), 17).ambiguities()).isEmpty();
  }

  @Test
  void theSameHoldsForTheClassesThatJava8Reads() throws Exception {
    ApiChanges changes = since(latest(), 8);
    assertThat(changes.breaks()).isEmpty();
    assertThat(changes.ambiguities()).isEmpty();
  }

  private static Release latest() throws Exception {
    List<Release> all = Release.all();
    return all.get(all.size() - 1);
  }

  private ApiChanges since(Release release, int java) throws Exception {
    Api released = Api.of(release.jars().runtime(), java, folder);
    assertThat(released.packages()).contains("dev.loopsmith", "dev.loopsmith.runtime.generated");
    return new ApiChanges(released, Api.of(Jars.TODAY.runtime(), java, folder));
  }
}
