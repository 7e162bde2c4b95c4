package dev.orrery.manual;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static dev.orrery.manual.Library.LIBRARY;
import static dev.orrery.manual.Library.isApi;
import static dev.orrery.manual.Library.isIn;
import static dev.orrery.manual.Library.isVisible;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.orrery.world.World;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** Holds the library's artifacts to the structure that docs/architecture.md describes. */
class ArchitectureTest {
  private static final String ROOT = "dev.orrery.";

  /** Each artifact, by the package below the root, and the others that it may use. */
  private static final Map<String, Set<String>> LAYERS =
      Map.ofEntries(
          entry("world", Set.of()),
          entry("managers", Set.of("world")),
          entry("processor", Set.of()),
          entry("draw", Set.of("world")),
          entry("spatial", Set.of("world", "managers")),
          entry("scene", Set.of("world", "managers")),
          entry("gameplay", Set.of("world", "managers", "scene")),
          entry("sound", Set.of("world", "managers")),
          entry("libgdx", Set.of("world", "managers", "draw", "sound", "scene")),
          entry("tiled", Set.of("world", "managers", "draw", "scene", "physics")),
          entry("launcher", Set.of("world", "draw", "libgdx", "scene", "snapshot", "editor")),
          entry("physics", Set.of("world", "managers", "draw")),
          entry("snapshot", Set.of("world", "managers", "scene")),
          entry("testkit", Set.of("world", "managers", "scene", "snapshot")),
          entry(
              "editor",
              Set.of("world", "managers", "draw", "sound", "spatial", "scene", "snapshot")));

  /** The internal packages of the two core artifacts. Each may use only those before it. */
  private static final Map<String, List<String>> CORE_PACKAGES =
      Map.of(
          "world",
              List.of(
                  "base",
                  "transforms",
                  "objects",
                  "components",
                  "messages",
                  "schedule",
                  "state",
                  "wiring"),
          "managers", List.of("tables", "hooks", "classes", "query", "wiring", "state"));

  @Test
  void everyArtifactHasAPlaceInTheLayers() {
    assertThat(LIBRARY.stream().map(ArchitectureTest::artifact).distinct())
        .containsExactlyInAnyOrderElementsOf(LAYERS.keySet());
  }

  @Test
  void anArtifactUsesOnlyThoseBelowIt() {
    assertThat(acrossArtifacts((from, to) -> !LAYERS.get(artifact(from)).contains(artifact(to))))
        .isEmpty();
  }

  @Test
  void noArtifactUsesTheInternalsOfAnother() {
    assertThat(acrossArtifacts((from, to) -> isIn("internal", to))).isEmpty();
  }

  @Test
  void theModulesThatUsersImitateNeedOnlyThePublicApi() {
    Set<String> ready = Set.of("libgdx", "spatial", "gameplay", "physics", "testkit");

    // This package only lends libGDX's gamepad and sound libraries to the editor.
    String services = ROOT + "libgdx.desktop.internal";

    assertThat(
            acrossArtifacts(
                (from, to) ->
                    ready.contains(artifact(from))
                        && isIn("spi", to)
                        && !from.getPackageName().equals(services)))
        .isEmpty();
  }

  @Test
  void theEditorsDocumentHasNoSwingInIt() {
    noClasses()
        .that()
        .resideInAPackage("dev.orrery.editor.document")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javax.swing..", "java.awt..")
        .check(LIBRARY);
  }

  @Test
  void thePublicApiShowsNoLibraryThatCouldBeReplaced() {
    Pattern lasting =
        Pattern.compile(
            "(dev\\.orrery|javax?|com\\.google\\.inject|org\\.joml|com\\.badlogic\\.gdx|org\\.junit|org\\.assertj)(\\..*)?");

    assertThat(
            published()
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .filter(type -> !lasting.matcher(type.getPackageName()).matches()))
        .isEmpty();
  }

  @Test
  void packagesHaveNoCycles() {
    // A public type of the core calls its internal packages, and they hand it out.
    slices()
        .matching(ROOT + "(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(resideInAnyPackage(ROOT + "world", ROOT + "managers"), alwaysTrue())
        .check(LIBRARY);
  }

  @Test
  void theInternalPackagesOfTheCoreUseOnlyThoseBeforeThem() {
    CORE_PACKAGES.forEach(
        (artifact, order) -> {
          String prefix = ROOT + artifact + ".internal";
          List<String> packages = order.stream().map(name -> prefix + "." + name).toList();
          assertThat(
                  LIBRARY.stream()
                      .map(JavaClass::getPackageName)
                      .filter(name -> name.startsWith(prefix))
                      .distinct())
              .containsExactlyInAnyOrderElementsOf(packages);
          for (int i = 0; i < packages.size() - 1; i++) {
            noClasses()
                .that()
                .resideInAPackage(packages.get(i))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages.subList(i + 1, packages.size()).toArray(String[]::new))
                .check(LIBRARY);
          }
        });
  }

  @Test
  void noPartOfTheCoreReachesThroughTheWorld() {
    noClasses()
        .that()
        .resideInAnyPackage(ROOT + "world.internal..", ROOT + "managers.internal..")
        .and()
        .resideOutsideOfPackage(ROOT + "world.internal.wiring")
        .should()
        .accessClassesThat()
        .haveFullyQualifiedName(World.class.getName())
        .check(LIBRARY);
  }

  @Test
  void theRootPackagesOfTheCoreHoldPublicTypes() {
    assertThat(
            LIBRARY.stream()
                .filter(
                    type ->
                        CORE_PACKAGES.containsKey(type.getPackageName().substring(ROOT.length())))
                .filter(
                    type ->
                        type.isTopLevelClass()
                            && !type.getModifiers().contains(JavaModifier.PUBLIC))
                .map(JavaClass::getSimpleName))
        .containsOnly("package-info", "Friend", "NoUpdateManager", "UpdatingManager");
  }

  @Test
  void onlyTheWayInForGeneratedManagersShowsAHiddenTypeInThePublicApi() {
    assertThat(published().filter(ArchitectureTest::showsHiddenType).map(JavaMember::getFullName))
        .containsExactly("dev.orrery.managers.DataManager.access()");
  }

  @Test
  void staticFieldsAreFinal() {
    fields().that().areStatic().should().beFinal().check(LIBRARY);
  }

  @Test
  void staticFieldsHoldNoCollectionThatCanChangeAndNoSharedArray() {
    Stream<JavaField> statics =
        LIBRARY.stream()
            .flatMap(type -> type.getFields().stream())
            .filter(field -> field.getModifiers().contains(JavaModifier.STATIC))
            .filter(field -> !field.getModifiers().contains(JavaModifier.SYNTHETIC));

    assertThat(statics.filter(ArchitectureTest::canChange).map(JavaField::getFullName)).isEmpty();
  }

  @Test
  void nothingUsesUnsafe() {
    noClasses().should().dependOnClassesThat().resideInAPackage("sun..").check(LIBRARY);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(
            LIBRARY.stream()
                .filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                .map(JavaClass::getPackageName))
        .isEmpty();
  }

  private static Stream<JavaMember> published() {
    return LIBRARY.stream()
        .filter(Library::isApi)
        .flatMap(type -> type.getMembers().stream())
        .filter(member -> isVisible(member.getModifiers()));
  }

  /** Describes the uses of one artifact by another that match. */
  private static List<String> acrossArtifacts(BiPredicate<JavaClass, JavaClass> matches) {
    return LIBRARY.stream()
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .filter(
            use -> {
              JavaClass from = use.getOriginClass();
              JavaClass to = use.getTargetClass().getBaseComponentType();
              return isOurs(to) && !artifact(from).equals(artifact(to)) && matches.test(from, to);
            })
        .map(Dependency::getDescription)
        .toList();
  }

  private static boolean isOurs(JavaClass type) {
    return type.getPackageName().startsWith(ROOT);
  }

  private static String artifact(JavaClass type) {
    return type.getPackageName().substring(ROOT.length()).replaceFirst("\\..*", "");
  }

  private static boolean showsHiddenType(JavaMember member) {
    return member.getAllInvolvedRawTypes().stream().anyMatch(type -> isOurs(type) && !isApi(type));
  }

  /** Java has no constant arrays, so a private one passes as a table that only its class reads. */
  private static boolean canChange(JavaField field) {
    JavaClass type = field.getRawType();
    if (type.isArray()) {
      return !field.getModifiers().contains(JavaModifier.PRIVATE)
          && Array.getLength(valueOf(field)) > 0;
    }
    if (type.isAssignableTo(Collection.class) || type.isAssignableTo(Map.class)) {
      String held = valueOf(field).getClass().getName();
      return !held.contains("Immutable") && !held.contains("Unmodifiable");
    }
    return type.isAssignableTo(ThreadLocal.class)
        || type.getPackageName().equals("java.util.concurrent.atomic");
  }

  private static Object valueOf(JavaField field) {
    Field reflected = field.reflect();
    reflected.setAccessible(true);
    try {
      return reflected.get(null);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field.getFullName(), e);
    }
  }
}
