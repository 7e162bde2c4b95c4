package dev.orrery.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncrementalBuildTest {
  private static final String DOOR = "@ManagedComponent class Door extends Component {}";
  private static final String HEAT = "class Outer { @DataComponent record Heat(int degrees) {} }";

  @TempDir Path root;
  private Project project;

  @BeforeEach
  void buildOnce() throws IOException {
    project =
        new Project(root.resolve("main"))
            .write("game.Door", DOOR)
            .write("game.Outer", HEAT)
            .write("hud.Node", "@DataComponent public record Node() {}")
            .build();
  }

  @Test
  void recompilingOneFileGeneratesWhatACleanBuildDid() throws IOException {
    Path module = project.generated.resolve("game/GameRegistrations.java");
    String clean = Files.readString(module);
    Files.delete(module);
    project.write("game.Door", DOOR).build();
    assertThat(module).hasContent(clean);
    assertThat(project.discoveredComponents())
        .containsExactly("game.Door", "game.Outer$Heat", "hud.Node");
  }

  @Test
  void removingOnlyTheAnnotationUnregistersTheClass() throws IOException {
    project.write("game.Door", "class Door extends Component {}").build();
    assertThat(project.discoveredComponents()).containsExactly("game.Outer$Heat", "hud.Node");
  }

  @Test
  void aPackageCanLoseItsLastAnnotationAndGainOneAgain() throws IOException {
    project.write("hud.Node", "record Node() {}").build();
    assertThat(project.discoveredComponents()).containsExactly("game.Door", "game.Outer$Heat");
    project.write("hud.Node", "@DataComponent record Node(int depth) {}").build();
    assertThat(project.discoveredComponents()).contains("hud.Node");
  }

  @Test
  void aDeletedClassIsDroppedWhicheverFileIsCompiledNext() throws IOException {
    project.delete("game.Door").delete("hud.Node");
    assertThatThrownBy(project::discoveredComponents).hasMessageContaining("run a clean build");
    project.write("other.Plain", "class Plain {}").build();
    assertThat(project.discoveredComponents()).containsExactly("game.Outer$Heat");
  }

  @Test
  void theEclipseCompilerRebuildsWithItsOutputOnTheClassPath() throws Exception {
    Project eclipse =
        new Project(root.resolve("eclipse"))
            .write("game.Door", DOOR)
            .write("game.Heat", "@DataComponent record Heat(int degrees) {}")
            .write("Loose", "@ManagedComponent class Loose extends Component {}")
            .buildWithEcj()
            .write("game.Heat", "@DataComponent record Heat(int kelvin) {}")
            .write(
                "game.Bell", "@ManagedComponent class Bell extends Component { HeatManager heat; }")
            .buildWithEcj();

    assertThat(eclipse.discoveredComponents())
        .containsExactly("Loose", "game.Bell", "game.Door", "game.Heat");
    try (URLClassLoader loader = eclipse.loader()) {
      assertThat(loader.loadClass("game.HeatManager").getDeclaredMethods())
          .extracting(Method::getName)
          .contains("getKelvin")
          .doesNotContain("getDegrees");
    }
  }

  // Gradle recompiles everything once an aggregating processor has seen @Override.
  @Test
  void withNoEarlierOutputItAsksOnlyForItsOwnAnnotations() {
    OrreryProcessor processor = new OrreryProcessor();
    Compilation compilation =
        Compiler.javac()
            .withProcessors(processor)
            .compile(Sources.file("game.Plain", "class Plain {}"));
    assertThat(compilation.generatedSourceFiles()).isEmpty();
    assertThat(processor.getSupportedAnnotationTypes())
        .isNotEmpty()
        .allMatch(name -> name.startsWith("dev.orrery."));
  }

  @Test
  void aViewFollowsARecordThatIsRecompiledAlone() throws Exception {
    project
        .write(
            "game.Game",
            "@WorldSchema(groups = @WorldSchema.Group(name = \"ui\", components = hud.Node.class))"
                + " interface Game {}")
        .build()
        .write("hud.Node", "@DataComponent(managerName = \"Nodes\") public record Node() {}")
        .build()
        .run(
            "game",
            "assertThat(GameWorld.of(world).ui().nodeManager()).isInstanceOf(hud.Nodes.class);");
  }

  @Test
  void testSourcesAddToThePackageOfTheCodeTheyTest() throws IOException {
    Project tests = new Project(root.resolve("test"), project);
    tests.write("game.Probe", "@ManagedComponent class Probe extends Component {}").build();
    assertThat(tests.discoveredComponents())
        .containsExactly("game.Door", "game.Outer$Heat", "game.Probe", "hud.Node");
  }

  @Test
  void aTypeFromAnotherProcessorIsWaitedFor() throws IOException {
    project
        .write("game.Armed", "@DataComponent record Armed(Weapon weapon) {}")
        .build(new Generates("game.Weapon", "@DataComponent record Weapon() {}"));
    assertThat(project.discoveredComponents()).contains("game.Armed", "game.Weapon");
  }

  @Test
  void aTypeGeneratedTooLateIsAnErrorAndNotLeftOut() {
    assertThatThrownBy(
            () ->
                project
                    .write("game.Door", DOOR)
                    .build(new Generates("game.Weapon", "@DataComponent record Weapon() {}")))
        .hasMessageContaining("Weapon was generated after the registrations of its package.");
  }

  @Test
  void aClassMayNotHaveTheNameOfItsPackagesModule() {
    assertThatThrownBy(
            () -> project.write("game.GameRegistrations", "class GameRegistrations {}").build())
        .hasMessageContaining(
            "GameRegistrations.java:1: error: GameRegistrations is the name of the Guice module"
                + " generated for this package. Rename this class.");
  }

  private static final class Generates extends AbstractProcessor {
    private final String className;
    private final String code;
    private boolean done;

    Generates(String className, String code) {
      this.className = className;
      this.code = code;
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!done) {
        done = true;
        try (Writer out = processingEnv.getFiler().createSourceFile(className).openWriter()) {
          out.write(Sources.text(className, code));
        } catch (IOException failure) {
          throw new UncheckedIOException(failure);
        }
      }
      return false;
    }
  }
}
