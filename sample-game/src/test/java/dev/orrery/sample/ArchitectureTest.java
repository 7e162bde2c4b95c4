package dev.orrery.sample;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.orrery.managers.DataManager;
import org.junit.jupiter.api.Test;

/** Keeps the sample a game that anyone could have written, and may imitate. */
class ArchitectureTest {
  private static final JavaClasses GAME =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.orrery.sample");

  @Test
  void allButTheGeneratedManagersUseOnlyThePublicApi() {
    noClasses()
        .that()
        .areNotAssignableTo(DataManager.class)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.orrery..internal..", "dev.orrery..spi..")
        .check(GAME);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.orrery.(**)").should().beFreeOfCycles().check(GAME);
  }

  @Test
  void staticFieldsAreFinal() {
    fields().that().areStatic().should().beFinal().check(GAME);
  }
}
