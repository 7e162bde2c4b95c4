package dev.orrery.platformer;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Keeps this a game that anyone could have written, and may imitate. */
class ArchitectureTest {
  private static final JavaClasses GAME =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.orrery.platformer");

  @Test
  void theGameUsesOnlyThePublicApi() {
    noClasses()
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
