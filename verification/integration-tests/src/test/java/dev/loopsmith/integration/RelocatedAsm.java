package dev.loopsmith.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What every build of the runtime's jar must do with ASM, and a game that needs that copy. */
final class RelocatedAsm {
  static final String PACKAGE = "dev.loopsmith.runtime.rewind.asm";
  static final String WENT_BACK = "Back at tick 3 with 5 ropes";

  /** For a game to have as its own. It cannot read the constants of a modern class file. */
  static final String OLD_VERSION = "5.2";

  private RelocatedAsm() {}

  /** The source of {@code game.Shop}, which prints {@link #WENT_BACK}. */
  static String game() throws IOException {
    return Files.readString(Path.of("src/test/resources/enum-state/game/Shop.java"));
  }

  /** The same game, which first prints "ASM" and the version that it sees. */
  static String gameWithOwnAsm() throws IOException {
    return game()
        .replace(
            "Shop game =",
            """
            System.out.println("ASM " + org.objectweb.asm.Type.class.getPackage().getImplementationVersion());
            Shop game =""");
  }

  static void assertIsIn(Path runtime) throws IOException {
    try (ZipFile jar = new ZipFile(runtime.toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("META-INF/LICENSE-ASM.txt")
          .allMatch(name -> name.matches("(dev|META-INF)/.*|module-info.class"));
      byte[] notice = jar.getInputStream(jar.getEntry("META-INF/LICENSE-ASM.txt")).readAllBytes();
      assertThat(new String(notice, UTF_8))
          .contains("INRIA, France Telecom", "Redistributions in binary form", "SUCH DAMAGE.");
    }
    ModuleDescriptor module =
        ModuleFinder.of(runtime).find("dev.loopsmith.runtime").orElseThrow().descriptor();
    assertThat(module.packages()).contains(PACKAGE, PACKAGE + ".tree", PACKAGE + ".tree.analysis");
    assertThat(module.exports()).noneMatch(export -> export.source().startsWith(PACKAGE));
    assertThat(module.requires()).noneMatch(required -> required.name().contains("asm"));
  }
}
