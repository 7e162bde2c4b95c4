package dev.orrery.editor.document;

import static dev.orrery.editor.CompiledGame.get;
import static dev.orrery.editor.CompiledGame.set;
import static dev.orrery.editor.CompiledGame.type;
import static dev.orrery.editor.TestGame.named;
import static dev.orrery.editor.TestGame.text;
import static dev.orrery.editor.internal.port.CodeReload.Outcome.REFUSED;
import static dev.orrery.editor.internal.port.CodeReload.Outcome.RELOADED;
import static dev.orrery.editor.internal.port.CodeReload.Outcome.UNCHANGED;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.orrery.editor.CompiledGame;
import dev.orrery.editor.internal.port.CodeReload;
import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.managers.registration.DiscoveryModule;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles a game, opens a document on it, and changes its code. */
class CodeReloadTest {
  @TempDir Path folder;
  private CompiledGame game;
  private Document document;
  private CodeReload code;

  @BeforeEach
  void writeTheGame() {
    game = new CompiledGame(folder);
  }

  @AfterEach
  void close() throws IOException {
    document.close();
    game.close();
  }

  @Test
  void theSceneTheSelectionAndBothEndsOfTheHistorySurvive() throws Exception {
    start();
    List<String> states = new ArrayList<>(List.of(text(document)));
    List<Runnable> edits =
        List.of(
            () -> set(document, "hero", "stride", 5),
            () -> document.commands().create("dog", null),
            () -> set(document, "hero", "friend", named(document, "dog")),
            () -> document.commands().addComponent(named(document, "dog"), type(document, "Coins")),
            () -> document.commands().delete(List.of(named(document, "dog"))),
            () -> document.commands().duplicate(List.of(named(document, "hero"))));
    for (Runnable edit : edits) {
      edit.run();
      states.add(text(document));
    }
    document.history().undo();
    document.selection().set(List.of(named(document, "hero")));
    document.commands().copy(document.selection().objects());
    long heroId = document.idOf(named(document, "hero"));
    Class<?> old = type(document, "Walker");

    game.change("Rules", "* 1", "* 2").build();
    assertThat(code.reloadNow()).isEqualTo(RELOADED);

    assertThat(type(document, "Walker")).isNotEqualTo(old);
    assertThat(text(document)).isEqualTo(states.get(5));
    assertThat(document.selection().objects()).containsExactly(document.find(heroId));
    assertThat(document.history().undoLabel()).isEqualTo("Delete");
    for (int state = 4; state >= 0; state--) {
      document.history().undo();
      assertThat(text(document)).isEqualTo(states.get(state));
      assertThat(document.isModified()).isEqualTo(state > 0);
    }
    for (int state = 1; state <= 6; state++) {
      document.history().redo();
      assertThat(text(document)).isEqualTo(states.get(state));
    }
    document.commands().paste(null);
    assertThat(get(document, "hero 3", "stride")).isEqualTo(5);
  }

  @Test
  void playGoesOnFromTheSameStateWithTheNewCode() throws Exception {
    start();
    steps(3);
    GameObject spawned = document.commands().create("spawned", null);
    document.selection().set(List.of(spawned, named(document, "hero")));

    game.change("Rules", "* 1", "* 10").change("Walker", "int steps;", "int steps; int luck = 7;");
    game.build();
    assertThat(code.reloadNow()).isEqualTo(RELOADED);

    assertThat(document.play().isPaused()).isTrue();
    assertThat(document.play().currentStep()).isEqualTo(3);
    assertThat(get(document, "hero", "luck")).isEqualTo(7);
    assertThat(document.selection().objects())
        .extracting(GameObject::name)
        .containsExactly("spawned", "hero");
    steps(7);
    // The message that was posted by the old code has arrived once.
    assertThat(get(document, "hero", "distance")).isEqualTo(3 + 7 * 10 + 100);
    document.play().seek(4);
    assertThat(get(document, "hero", "distance")).isEqualTo(13);
    document.play().keepChanges(List.of(named(document, "hero")));
    document.play().stop();
    assertThat(document.roots()).hasSize(1);
    assertThat(get(document, "hero", "steps")).isEqualTo(4);
    assertThat(document.notices().list()).isEmpty();
  }

  @Test
  void componentsMayComeAndGoAndTheirDataIsKept() throws Exception {
    start();
    document.commands().addComponent(named(document, "hero"), type(document, "Coins"));
    String before = text(document);

    game.remove("Coins").put("Door", "@ManagedComponent class Door extends Component {}").build();
    assertThat(code.reloadNow()).isEqualTo(RELOADED);
    assertThat(document.componentTypes())
        .extracting(Class::getSimpleName)
        .contains("Door")
        .doesNotContain("Coins");
    assertThat(problems()).contains("Coins");
    assertThat(text(document)).isEqualTo(before);

    game.put("Coins", "@DataComponent public record Coins(int count) {}").build();
    assertThat(code.reloadNow()).isEqualTo(RELOADED);
    assertThat(document.components(named(document, "hero"))).hasSize(2);
    assertThat(problems()).isEmpty();
  }

  @Test
  void warningsAboutTheStateOfPlayGoWhenPlayStops() throws Exception {
    start();
    steps(1);
    document.commands().addComponent(named(document, "hero"), type(document, "Coins"));

    game.remove("Coins").build();
    assertThat(code.reloadNow()).isEqualTo(RELOADED);
    assertThat(problems()).contains("Coins");
    document.play().stop();

    assertThat(problems()).isEmpty();
  }

  @Test
  void aBuildThatIsNotWholeLeavesTheOldCodeRunning() throws Exception {
    start();
    game.clean();
    assertRefused("There are no classes");

    game.change("Rules", "* 1", "* 10").build();
    Path rules = game.classFile("Rules");
    byte[] whole = Files.readAllBytes(rules);
    Files.delete(rules);
    assertRefused("needs the class com.acme.game.Rules");
    Files.write(rules, Arrays.copyOf(whole, 20));
    assertRefused("Rules.class is incomplete");
    Files.write(rules, Arrays.copyOf(whole, whole.length - 9));
    assertRefused("Rules cannot be loaded");

    Files.write(rules, whole);
    assertThat(code.reloadNow()).isEqualTo(RELOADED);
    assertThat(problems()).isEmpty();
    assertThat(code.reloadNow()).isEqualTo(UNCHANGED);
  }

  @Test
  void aBuildThatDoesNotWorkLeavesTheOldCodeRunning() throws Exception {
    start();
    set(document, "hero", "stride", 4);
    document.history().undo();

    game.put(
        "Odd", "class Odd { void f() { throw new Error(\"Unresolved compilation problem\"); } }");
    game.build();
    assertRefused("Odd has compile errors");
    game.remove("Odd").change("Walker", "GameObject friend;", "@Inject Runnable unbound;").build();
    assertRefused("Runnable");
    game.change("Walker", "@Inject Runnable unbound;", "static int n = 1 / Rules.scale(0);");
    game.build();
    assertRefused("zero");

    assertThat(document.history().redoLabel()).contains("stride");
  }

  @Test
  void whenPlayCannotBeCarriedOverTheNewCodeWaitsForStop() throws Exception {
    game.change("Ring", "@Registered(Role.MESSAGE)", "");
    start();
    steps(1);

    game.change("Rules", "* 1", "* 10").build();
    assertThat(code.reloadNow()).isEqualTo(REFUSED);
    assertThat(problems()).contains("waits until you stop", "Ring");
    steps(1);
    assertThat(get(document, "hero", "distance")).isEqualTo(2);

    document.play().stop();
    assertThat(code.update()).isEqualTo(RELOADED);
    assertThat(distanceOfAStep()).isEqualTo(10);
  }

  @Test
  void aRebuiltJarIsTakenUpButNotWhileItIsBeingWritten() throws Exception {
    Path jar = folder.resolve("game.jar");
    game.buildJar(jar);
    start(game.open(jar));

    game.change("Rules", "* 1", "* 10").buildJar(jar);
    byte[] whole = Files.readAllBytes(jar);
    Files.write(jar, Arrays.copyOf(whole, whole.length / 2));
    assertRefused("game.jar is incomplete");

    Files.write(jar, whole);
    assertThat(code.reloadNow()).isEqualTo(RELOADED);
    Files.delete(jar);
    assertThat(distanceOfAStep()).isEqualTo(10);
  }

  @Test
  void aDiscoveryModuleAloneIsEnough() throws Exception {
    game.build();
    start(game.open(Project.of(new DiscoveryModule(game.start(game.classes)).under("com.acme"))));

    game.change("Rules", "* 1", "* 10").build();

    assertThat(code.reloadNow()).isEqualTo(RELOADED);
    assertThat(distanceOfAStep()).isEqualTo(10);
  }

  @Test
  @SuppressWarnings("unchecked") // The class is compiled by the test.
  void modulesThatCannotBeMadeAgainNeedAProjectClass() throws Exception {
    game.put(
            "Setup",
            """
            public class Setup implements java.util.function.Supplier<Project> {
              public static com.google.inject.Module lambda() { return b -> b.install(new GameModule()); }
              public Project get() { return Project.of(lambda()); }
            }""")
        .build();
    ClassLoader loader = game.start(game.classes);
    Class<?> setup = loader.loadClass("com.acme.game.Setup");
    Module lambda = (Module) setup.getMethod("lambda").invoke(null);
    try (Document withLambda = game.open(Project.of(lambda));
        Document wrapped =
            game.open(Project.of(Modules.override(new DiscoveryModule(loader)).with(List.of())))) {
      withLambda.port.code().watch();
      wrapped.port.code().watch();
      start(game.open(Project.from((Class<? extends Supplier<Project>>) setup)));

      game.change("Rules", "* 1", "* 10").build();

      for (Document refusing : List.of(withLambda, wrapped)) {
        assertThat(refusing.port.code().reloadNow()).isEqualTo(REFUSED);
        assertThat(refusing.notices().list().get(0).message()).contains("Project.from");
      }
    }
    assertThat(code.reloadNow()).isEqualTo(RELOADED);
    assertThat(distanceOfAStep()).isEqualTo(10);
  }

  @Test
  void aSceneThatWaitsForItsPrefabComesBackWithTheNewCodeAndItsHistory() throws Exception {
    start();
    AssetPath hero = new AssetPath("hero.prefab.json");
    document.commands().makePrefab(List.of(named(document, "hero")), hero);
    set(document, "hero", "stride", 5);
    document.port.prefabs().open(hero);

    game.change("Rules", "* 1", "* 10").build();
    assertThat(code.reloadNow()).isEqualTo(RELOADED);
    document.port.prefabs().back();

    assertThat(distanceOfAStep()).isEqualTo(50);
    document.history().undo();
    assertThat(distanceOfAStep()).isEqualTo(10);
  }

  @Test
  void anEmptyCodePathTurnsReloadingOff() throws Exception {
    game.build();
    Module module = new DiscoveryModule(game.start(game.classes));
    document = game.open(Project.of(module).withCodePath(List.of()));

    assertThat(document.port.code().watch()).isFalse();
  }

  @Test
  void theOldLoaderIsCollected() throws Exception {
    start();
    game.change("Rules", "* 1", "* 2").build();
    code.reloadNow();
    Reference<ClassLoader> old = CompiledGame.runningLoader(document);
    useEveryPartOfTheDocument();

    game.change("Rules", "* 2", "* 3").build();
    assertThat(code.reloadNow()).isEqualTo(RELOADED);

    CompiledGame.assertCollected(old);
  }

  private void useEveryPartOfTheDocument() {
    Commands commands = document.commands();
    commands.addComponent(named(document, "hero"), type(document, "Coins"));
    commands.makePrefab(List.of(named(document, "hero")), new AssetPath("hero.prefab.json"));
    set(document, "hero", "stride", 2);
    PrefabCommands prefabs = document.port.prefabs();
    AssetPath hero = new AssetPath("hero.prefab.json");
    prefabs.apply(
        document.port.editing().prefabs().overridesOfInstance(named(document, "hero")), hero);
    prefabs.open(hero);
    prefabs.back();
    commands.copy(commands.duplicate(List.of(named(document, "hero"))));
    document.save();
    commands.delete(document.selection().objects());
    document.history().undo();
    steps(3);
    document.play().seek(1);
    document.advance(0.1);
  }

  private void start() throws Exception {
    game.build();
    start(game.open(game.classes));
  }

  private void start(Document opened) {
    document = opened;
    code = document.port.code();
    assertThat(code.watch()).isTrue();
    Path file = folder.resolve("level.scene.json");
    document.startNew(file);
    Commands commands = document.commands();
    commands.addComponent(commands.create("hero", null), type(document, "Walker"));
    document.save();
    document.open(file);
  }

  private void assertRefused(String reason) {
    assertThat(code.reloadNow()).isEqualTo(REFUSED);
    assertThat(problems()).contains(reason, "The old code goes on running.");
    assertThat(distanceOfAStep()).isEqualTo(1);
  }

  private Object distanceOfAStep() {
    steps(1);
    Object distance = get(document, "hero", "distance");
    document.play().stop();
    return distance;
  }

  private void steps(int count) {
    for (int i = 0; i < count; i++) {
      document.play().step();
    }
  }

  private String problems() {
    return String.join("\n", document.notices().list().stream().map(Notice::message).toList());
  }
}
