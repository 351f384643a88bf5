package dev.loopsmith.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** Data flows one way: from reading, through the model, to writing. */
class StagesTest {
  private static final String ROOT = "dev.loopsmith.processor";
  private static final JavaClasses PROCESSOR =
      new ClassFileImporter().importPath(Build.locationOf(LoopProcessor.class));

  @Test
  void eachStageUsesOnlyThoseThatItMay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("entry")
        .definedBy(ROOT)
        .layer("read")
        .definedBy(ROOT + ".read..")
        .layer("write")
        .definedBy(ROOT + ".write..")
        .layer("report")
        .definedBy(ROOT + ".report..")
        .layer("source")
        .definedBy(ROOT + ".source..")
        .layer("model")
        .definedBy(ROOT + ".model..")
        .whereLayer("read")
        .mayOnlyAccessLayers("report", "source", "model")
        .whereLayer("write")
        .mayOnlyAccessLayers("model")
        .whereLayer("report")
        .mayOnlyAccessLayers("source", "model")
        .whereLayer("source")
        .mayNotAccessAnyLayer()
        .whereLayer("model")
        .mayNotAccessAnyLayer()
        .check(PROCESSOR);
  }

  @Test
  void noPackagesFormACircle() {
    slices().matching("dev.loopsmith.(**)").should().beFreeOfCycles().check(PROCESSOR);
  }

  @Test
  void theModelAndTheWritersCannotAskTheCompiler() {
    noClasses()
        .that()
        .resideInAnyPackage(ROOT + ".model..", ROOT + ".write..")
        .should()
        .dependOnClassesThat()
        // JavaPoet takes the compiler's Modifier.
        .haveNameMatching(
            "javax\\.(annotation\\.processing|tools|lang\\.model\\.(type|util|element))\\.(?!Modifier$).*")
        .check(PROCESSOR);
  }
}
