package dev.orrery.processor;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.registration.DiscoveryModule;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiscoveryTest {
  @TempDir static Path shared;
  private static Path game;
  private static Path library;

  @TempDir Path root;

  @BeforeAll
  static void buildTwoArtifacts() throws IOException {
    game = build(shared.resolve("game"), "acme.game.Heat", "@DataComponent record Heat() {}");
    library = build(shared.resolve("lib"), "acme2.game.Mass", "@DataComponent record Mass() {}");
  }

  @Test
  void everyArtifactOnTheClassPathIsFound() throws IOException {
    assertThat(discover("", game, library)).containsExactly("acme.game.Heat", "acme2.game.Mass");
  }

  @Test
  void discoveryCanBeKeptToOneTreeOfPackages() throws IOException {
    assertThat(discover("acme", game, library)).containsExactly("acme.game.Heat");
    assertThat(discover("acme2.game", game, library)).containsExactly("acme2.game.Mass");
    assertThatThrownBy(() -> discover("acm", game, library))
        .hasMessageContaining("No generated registrations were found under the package acm.");
  }

  @Test
  void artifactsShadedWithTheirServiceFilesMergedAreAllFound() throws IOException {
    assertThat(discover("", shade(true))).containsExactly("acme.game.Heat", "acme2.game.Mass");
  }

  @Test
  void shadingThatDropsAServiceFileSaysHowToMendTheBuild() {
    assertThatThrownBy(() -> discover("", shade(false)))
        .hasMessageContainingAll("Mass", "ServicesResourceTransformer", "mergeServiceFiles()");
  }

  @Test
  void twoArtifactsThatShareAPackageAreAnError() throws IOException {
    Path twin = build(root, "acme.game.Cold", "@DataComponent record Cold() {}");
    assertThatThrownBy(() -> discover("", game, twin))
        .hasMessageContainingAll("Cold", "If two jars share a package, give each its own.");
  }

  @Test
  void aBuildThatNeverRanTheProcessorIsToldHowTo() {
    assertThatThrownBy(() -> discover(""))
        .hasMessageContainingAll("annotationProcessorPaths", "-proc:full");
  }

  private static Path build(Path folder, String className, String code) throws IOException {
    return new Project(folder).write(className, code).build().classes;
  }

  private static List<String> discover(String under, Path... classPath) throws IOException {
    try (URLClassLoader loader = Project.loader(List.of(classPath))) {
      return Project.components(new DiscoveryModule(loader).under(under));
    }
  }

  /** Merges both artifacts as shading does: of two files with one name, the first is kept. */
  private Path shade(boolean mergeServices) throws IOException {
    for (Path artifact : List.of(game, library)) {
      try (Stream<Path> files = Files.walk(artifact)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path target = root.resolve(artifact.relativize(file));
          Files.createDirectories(target.getParent());
          if (!Files.exists(target)) {
            Files.copy(file, target);
          } else if (mergeServices && target.getParent().endsWith("services")) {
            Files.write(target, Files.readAllBytes(file), APPEND);
          }
        }
      }
    }
    return root;
  }
}
