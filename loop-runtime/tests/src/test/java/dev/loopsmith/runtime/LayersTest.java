package dev.loopsmith.runtime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** The layers of docs/architecture.md. */
class LayersTest {
  private static final String ROOT = "dev.loopsmith.runtime";

  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .importUrl(LoopBuilder.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void theCoreStandsAloneAndRewindUsesOnlyTheCore() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("exported")
        .definedBy(ROOT, ROOT + ".awt", ROOT + ".generated", ROOT + ".input", ROOT + ".micrometer")
        .layer("rewind")
        .definedBy(ROOT + ".rewind..")
        .layer("core")
        .definedBy(ROOT + ".core..")
        .whereLayer("rewind")
        .mayOnlyAccessLayers("core")
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .check(RUNTIME);
  }

  @Test
  void noPackagesFormACircle() {
    slices().matching("dev.loopsmith.(**)").should().beFreeOfCycles().check(RUNTIME);
  }

  @Test
  void timeKnowsNoClockAndNoThread() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + ".core.time")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.(LoopClock|SystemClock|System|Thread)")
        .check(RUNTIME);
  }
}
