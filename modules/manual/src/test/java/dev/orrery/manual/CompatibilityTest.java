package dev.orrery.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Splitter;
import com.tngtech.archunit.core.domain.JavaClass;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Compares the API with that of the last release, whose jars {@code .ci/compatible} builds. */
@EnabledIfSystemProperty(named = "released.jars", matches = ".+")
class CompatibilityTest {
  /** The released artifacts that now have some of their classes in a dependency. */
  private static final Map<String, List<String>> SPLIT =
      Map.of("orrery-libgdx", List.of("orrery-libgdx", "orrery-libgdx-core"));

  private final List<Path> classPath =
      Splitter.on(File.pathSeparator)
          .omitEmptyStrings()
          .splitToStream(System.getProperty("java.class.path"))
          .map(Path::of)
          .toList();
  private final List<Path> newJars = classPath.stream().filter(CompatibilityTest::isOurs).toList();
  private final List<Path> oldJars;
  private final List<Path> oldClassPath;

  CompatibilityTest() throws IOException {
    try (Stream<Path> files = Files.list(Path.of(System.getProperty("released.jars")))) {
      oldJars = files.sorted().toList();
    }
    assertThat(oldJars).as("The jars of the release").isNotEmpty();
    oldClassPath =
        Stream.concat(oldJars.stream(), classPath.stream().filter(jar -> !isOurs(jar))).toList();
  }

  @TestFactory
  Stream<DynamicTest> whatWasReleasedStays() {
    return oldJars.stream().map(jar -> dynamicTest(artifactOf(jar), () -> compare(jar)));
  }

  private void compare(Path oldJar) {
    String artifact = artifactOf(oldJar);
    List<String> artifacts = SPLIT.getOrDefault(artifact, List.of(artifact));
    List<Path> jars = newJars.stream().filter(jar -> artifacts.contains(artifactOf(jar))).toList();

    assertThat(jars)
        .as("The jars of %s, which was released and must stay", artifact)
        .hasSameSizeAs(artifacts);
    assertThat(BreakingChanges.between(oldJar, oldClassPath, jars, classPath))
        .as("These changes break games written against %s. Undo them", oldJar.getFileName())
        .isEmpty();
  }

  @Test
  void newApiSaysSinceWhen() throws IOException {
    String version = VersionTest.version();
    List<Path> sources =
        newJars.stream().map(jar -> jar.getParent().resolveSibling("src/main/java")).toList();
    SinceTags tags = new SinceTags(oldClassPath, sources, classPath, version);

    List<String> missing =
        Library.LIBRARY.stream()
            .filter(type -> Library.isApi(type) && type.isTopLevelClass())
            .map(JavaClass::getName)
            .sorted()
            .flatMap(name -> tags.missingIn(name).stream())
            .toList();

    assertThat(missing)
        .as("These would be public for ever. Hide them, or give them @since %s", version)
        .isEmpty();
  }

  private static boolean isOurs(Path jar) {
    return jar.getFileName().toString().matches("orrery-.*\\.jar");
  }

  private static String artifactOf(Path jar) {
    return jar.getFileName().toString().replaceFirst("-\\d+\\..*", "");
  }
}
