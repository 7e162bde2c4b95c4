package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.SceneLoad.State;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneLoadTest {
  /** Notes what it can see in its callbacks. */
  static final class Witness extends Component {
    Witness other;
    int number;
    boolean vanishes;
    boolean hidesChild;
    transient int seenAtFirst = -1;
    transient boolean activated;

    @Override
    protected void onInitialize() {
      seenAtFirst = other == null ? 0 : other.number;
      if (hidesChild) {
        owner().firstChild().setEnabled(false);
      }
      if (vanishes) {
        owner().destroy();
      }
    }

    @Override
    protected void onActivated() {
      activated = true;
    }
  }

  private final Rig rig =
      new Rig(binder -> ComponentBinder.on(binder).noUpdate(Witness.class)).simulation();

  private SceneLoad start(String objects) {
    return rig.scenes.loadGradually(Source.of("big", Rig.scene(objects)), Runnable::run);
  }

  /**
   * Objects 1 to {@code count}, each with a witness that refers to the one that a function gives.
   */
  private static String witnesses(int count, IntUnaryOperator other) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            id ->
                "{'id': %s, 'components': [{'$type': 'Witness', 'number': %s, 'other': %s}]}"
                    .formatted(id, id, other.applyAsInt(id)))
        .collect(Collectors.joining(","));
  }

  private List<Witness> witnesses() {
    return rig.objects().stream()
        .flatMap(object -> object.components(Witness.class).stream())
        .toList();
  }

  private void finish(SceneLoad load) {
    while (!load.advance(1)) {
      rig.world.update(0.1f);
    }
    rig.world.update(0.1f);
  }

  @Test
  void eachCallDoesNoMoreThanItIsAllowedAndNothingIsActiveUntilAllIsBuilt() {
    SceneLoad load = start(witnesses(30, id -> Math.min(id + 1, 30)));
    List<String> seen = new ArrayList<>();
    List<Float> progress = new ArrayList<>();

    while (load.state() != State.DONE) {
      load.advance(15);
      rig.world.update(0.1f);
      seen.add(
          "%s %s %s %s %s"
              .formatted(
                  load.state(),
                  rig.world.objectCount(),
                  witnesses().size(),
                  witnesses().stream().filter(each -> each.activated).count(),
                  rig.scenes.loaded().size()));
      progress.add(load.progress() * 8);
    }

    assertThat(seen)
        .containsExactly(
            "BUILDING 15 15 0 0",
            "BUILDING 30 30 0 0",
            "BUILDING 30 30 0 0",
            "BUILDING 30 30 0 0",
            "BUILDING 30 30 0 0",
            "ACTIVATING 30 30 0 0",
            "ACTIVATING 30 30 15 0",
            "DONE 30 30 30 1");
    assertThat(progress).containsExactly(1f, 2f, 3f, 4f, 5f, 6f, 7f, 8f);
    assertThat(load.scene().roots()).hasSize(30);
  }

  @Test
  void aComponentHasItsReferencesInItsFirstCallbackEvenInARing() {
    finish(start(witnesses(9, id -> id == 9 ? 6 : id + 1)));

    assertThat(witnesses())
        .extracting(each -> each.seenAtFirst)
        .containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 6);
  }

  /** Counts all that a load does to the witnesses, and to the objects that have them. */
  private int workDone() {
    int work = 0;
    for (Witness each : witnesses()) {
      work += 1 + (each.number == 0 ? 0 : 1) + (each.seenAtFirst < 0 ? 0 : 1);
    }
    return work;
  }

  @ParameterizedTest
  @ValueSource(strings = {"ring", "under one component", "chain of parents", "one instance"})
  void noStepDoesMoreForALargerScene(String shape, @TempDir Path assets) {
    int count = 2000;
    String objects =
        IntStream.rangeClosed(1, count)
            .mapToObj(
                id ->
                    "{'id': %s, 'parent': %s, 'components': [{'$type': 'Witness', 'number': 1, 'other': %s}]}"
                        .formatted(
                            id,
                            id == 1 || shape.equals("ring")
                                ? null
                                : shape.startsWith("chain") ? id - 1 : 1,
                            id % count + 1))
            .collect(Collectors.joining(","));
    rig.in(assets).write("all.prefab.json", objects);
    SceneLoad load =
        start(shape.equals("one instance") ? "{'prefab': 'all.prefab.json'}" : objects);

    int most = 0;
    while (load.state() != State.DONE) {
      int before = workDone();
      load.advance(100);
      rig.world.update(0.1f);
      most = Math.max(most, workDone() - before);
    }

    assertThat(most).isBetween(100, shape.startsWith("chain") ? 100 + 256 : 100);
    assertThat(witnesses())
        .hasSize(count)
        .allMatch(each -> each.activated && each.seenAtFirst == 1);
  }

  @Test
  void aDisabledObjectIsInitializedOnlyOnceAllIsBuilt() {
    SceneLoad load =
        start(
            "{'enabled': false, 'components': [{'$type': 'Witness', 'other': 2}]}, {'id': 2, 'components': [{'$type': 'Witness', 'number': 7}]}");

    finish(load);

    assertThat(witnesses()).extracting(each -> each.seenAtFirst).containsExactly(7, 0);
    assertThat(witnesses()).extracting(each -> each.activated).containsExactly(false, true);
  }

  @Test
  void whatACallbackDisablesStaysDisabled() {
    finish(
        start(
            "{'id': 1, 'components': [{'$type': 'Witness', 'hidesChild': true}]}, {'parent': 1}"));

    assertThat(rig.objects()).extracting(GameObject::isEnabled).containsExactly(true, false);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7})
  void closingTheWorldCancelsTheLoad(int calls) {
    SceneLoad load = start(witnesses(2, id -> id));
    for (int i = 0; i < calls; i++) {
      load.advance(1);
    }

    rig.world.close();
    load.cancel();

    assertThat(load.state()).isEqualTo(State.CANCELLED);
    assertThatIllegalStateException()
        .isThrownBy(() -> load.advance(1))
        .withMessageContaining("closed");
  }

  @Test
  void twoLoadsCanTakeTurns() {
    SceneLoad one = start(witnesses(3, id -> id % 3 + 1));
    SceneLoad two = start(witnesses(2, id -> 1));

    while (!one.advance(1)) {
      two.advance(1);
      rig.world.update(0.1f);
    }
    rig.world.update(0.1f);
    two.scene().remove();

    assertThat(witnesses()).extracting(each -> each.seenAtFirst).containsExactly(2, 3, 1);
  }

  @Test
  void theChildrenOfAFolderAreActivatedApartAndThoseOfAnObjectWithComponentsTogether() {
    String witness = "'components': [{'$type': 'Witness'}]}";
    SceneLoad load =
        start(
            "{'id': 1}, {'id': 2, 'parent': 1, "
                + witness
                + ", {'parent': 2, "
                + witness
                + ", {'parent': 1, "
                + witness);
    load.advance(100);

    load.advance(2);

    assertThat(rig.objects())
        .extracting(GameObject::isActive)
        .containsExactly(true, true, false, true);
  }

  @Test
  void itParsesOnTheExecutorAndNeverWaitsForIt() throws InterruptedException {
    List<Runnable> tasks = new ArrayList<>();
    SceneLoad load = rig.scenes.loadGradually(new AssetPath("level.scene.json"), tasks::add);

    assertThat(load.advance(1000)).isFalse();
    assertThat(load.state()).isEqualTo(State.PARSING);
    assertThatIllegalStateException().isThrownBy(load::scene).withMessageContaining("PARSING");
    Thread parser = new Thread(tasks.get(0));
    parser.start();
    parser.join();
    assertThat(rig.world.objectCount()).isZero();
    finish(load);

    assertThat(load.scene().problems())
        .isEqualTo(rig.another().scenes.load(new AssetPath("level.scene.json")).problems());
  }

  @Test
  void aWrongFileFailsOnTheWorldsThread() {
    SceneLoad load = start("{'position': 'here'}");

    assertThat(load.state()).isEqualTo(State.FAILED);
    for (int i = 0; i < 2; i++) {
      assertThatThrownBy(() -> load.advance(1))
          .isInstanceOf(SceneException.class)
          .hasMessageContaining("big:2:");
    }
  }

  @Test
  void aFailureHalfWayLeavesNothing() {
    SceneLoad load = start("{'name': 'first'}, {'key': 'gate'}");
    load.advance(1);
    GameObject gate = rig.world.createObject("gate");
    gate.setKey("gate");

    assertThatThrownBy(() -> load.advance(1))
        .isInstanceOf(SceneException.class)
        .hasMessageContaining("gate");
    assertThat(load.state()).isEqualTo(State.FAILED);
    assertThat(rig.objects()).containsExactly(gate);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 4, 7, 10})
  void cancellingAtAnyPointLeavesNothing(int calls) {
    SceneLoad load = start(witnesses(3, id -> id));
    for (int i = 0; i < calls; i++) {
      load.advance(1);
    }

    load.cancel();

    assertThat(rig.world.objectCount()).isZero();
    assertThat(load.state()).isEqualTo(State.CANCELLED);
    assertThatIllegalStateException()
        .isThrownBy(() -> load.advance(1))
        .withMessageContaining("cancelled");
  }

  @Test
  void cancellingStopsTheParser() {
    List<Runnable> tasks = new ArrayList<>();
    ByteArrayInputStream bytes =
        new ByteArrayInputStream(
            Rig.scene(witnesses(5000, id -> id)).getBytes(StandardCharsets.UTF_8));
    Source source =
        new Source() {
          @Override
          public String name() {
            return "big";
          }

          @Override
          public InputStream open() {
            return bytes;
          }
        };

    rig.scenes.loadGradually(source, tasks::add).cancel();
    tasks.get(0).run();

    assertThat(bytes.available()).isGreaterThan(200_000);
  }

  @Test
  void aHalfLoadedSceneCannotBeSavedAndClearingTheWorldCancelsIt() {
    SceneLoad load = start("{}, {}");
    load.advance(1);

    assertThatIllegalStateException().isThrownBy(rig::save).withMessageContaining("half loaded");
    rig.world.clear();

    assertThat(load.state()).isEqualTo(State.CANCELLED);
  }

  @Test
  void whatTheGameDestroysMeanwhileStaysDestroyed() {
    SceneLoad load =
        start(
            "{'id': 1, 'name': 'doomed'}, {'parent': 1, 'components': [{'$type': 'Gun'}]}, {'id': 3, 'components': [{'$type': 'Witness', 'vanishes': true}]}, {'parent': 3}, {'name': 'kept'}");
    load.advance(1);
    rig.named("doomed").destroy();

    finish(load);

    assertThat(rig.objects()).extracting(GameObject::name).containsExactly("kept");
  }

  @Test
  void anEmptySceneIsDoneAtOnceAndNoWorkIsRefused() {
    assertThat(start("").advance(1)).isTrue();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> start("").advance(0))
        .withMessageContaining("1 or more");
  }
}
