package dev.orrery.editor.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.editor.TestGame;
import dev.orrery.editor.TestGame.Bomb;
import dev.orrery.editor.TestGame.Glitch;
import dev.orrery.editor.TestGame.Hunter;
import dev.orrery.editor.TestGame.Lamp;
import dev.orrery.editor.TestGame.Pilot;
import dev.orrery.world.GameObject;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayTest extends LevelTest {
  private float cartX() {
    return named("cart").transform().x();
  }

  @Test
  void whileEditingAlwaysComponentsAreLiveAndOthersAreStill() {
    frames(3);

    assertThat(named("lamp").require(Lamp.class).updates).isEqualTo(3);
    assertThat(cartX()).isEqualTo(-10);
  }

  @Test
  void speedChangesTheNumberOfStepsAndPauseAndStepHoldThem() {
    play.start();
    play.setSpeed(0.5);
    frames(10);
    assertThat(play.currentStep()).isEqualTo(5);

    play.step();
    frames(10);

    assertThat(play.isPaused()).isTrue();
    assertThat(cartX()).isCloseTo(-9.4f, within(1e-4f));
  }

  @Test
  void theRunningWorldTakesInput() {
    commands.addComponent(named("cart"), Pilot.class);
    play.start();

    document.world().resource(Input.class).press(KeyCode.W);
    frames(3);

    assertThat(named("cart").require(Pilot.class).jumps).isEqualTo(1);
  }

  @Test
  void seekingBringsBackWhatWasDestroyedAndGoingOnForgetsTheFuture() {
    commands.edit(
        "Hunt", List.of(named("guard")), guard -> guard.add(Hunter.class).target = named("cart"));
    document.selection().set(List.of(named("cart")));
    play.start();
    frames(6);
    assertThat(document.selection().lead()).isNull();

    play.seek(2);

    assertThat(document.selection().lead().transform().x()).isCloseTo(-9.8f, within(1e-4f));
    assertThat(play.lastStep()).isEqualTo(6);
    play.step();
    assertThat(play.lastStep()).isEqualTo(3);
    assertThatThrownBy(() -> play.seek(4)).hasMessageContaining("from 0 to 3");
  }

  static final class Network extends WorldModule {
    @Override
    protected String whyNotRestorable() {
      return "packets cannot be unsent";
    }
  }

  @Test
  void aWorldThatCannotBeRolledBackPlaysWithoutATimeline() {
    Project online =
        Project.of(new TestGame(), binder -> WorldBinder.on(binder).module(Network.class));
    try (Document other = new Document(online.withRecoveryFolder(folder))) {
      other.play().step();

      assertThat(other.play().currentStep()).isEqualTo(1);
      assertThat(other.play().whyNotRestorable()).contains("packets cannot be unsent");
      assertThatThrownBy(() -> other.play().seek(0)).hasMessageContaining("packets");
    }
  }

  @Test
  void keepingChangesTakesOnlyTheChosenObjectsAndAddsThoseThatPlayMade() {
    commands.addComponent(named("guard"), Hunter.class);
    play.start();
    frames(10);

    play.keepChanges(List.of(named("cart"), named("trophy")));
    play.stop();

    assertThat(cartX()).isCloseTo(-9f, within(1e-4f));
    assertThat(named("trophy").parent()).isSameAs(named("guard"));
    assertThat(named("guard").require(Hunter.class).steps).isZero();
    assertThat(history.undoLabel()).isEqualTo("Keep Changes");
  }

  @Test
  void keepingChangesKeepsANewParentAndUndoTakesItBack() {
    String before = text();
    play.start();
    named("cart").setParent(named("guard"));

    play.keepChanges(List.of(named("cart")));
    play.stop();

    assertThat(named("cart").parent()).isSameAs(named("guard"));
    assertThat(named("cart").transform().globalX()).isEqualTo(-10);
    history.undo();
    assertThat(text()).isEqualTo(before);
  }

  @Test
  void anObjectKeptUnderAParentThatPlayMadeIsMovedAndNotCopied() {
    String before = text();
    int objects = document.world().objectCount();
    play.start();
    named("cart").setParent(document.world().createObject("train").createChild("wagon"));
    named("guard").setParent(named("train"));

    play.keepChanges(List.of(named("cart"), named("train")));
    play.stop();

    assertThat(document.world().objectCount()).isEqualTo(objects + 2);
    assertThat(named("cart").parent()).isSameAs(named("wagon"));
    assertThat(named("guard").parent()).isNull();
    String kept = text();
    history.undo();
    assertThat(text()).isEqualTo(before);
    history.redo();
    assertThat(text()).isEqualTo(kept);
  }

  @Test
  void aParentAndChildThatSwappedAreKeptTogetherButNeverAsACycle() {
    commands.reparent(List.of(named("cart")), named("guard"), 0);
    String before = text();
    play.start();
    named("cart").setParent(null);
    named("guard").setParent(named("cart"));

    play.keepChanges(List.of(named("guard")));
    play.keepChanges(List.of(named("guard"), named("cart")));
    play.stop();

    assertThat(named("guard").parent()).isSameAs(named("cart"));
    history.undo();
    assertThat(named("cart").parent()).isSameAs(named("guard"));
    history.undo();
    assertThat(text()).isEqualTo(before);
  }

  @Test
  void anExceptionPausesPlayAndNamesItsObject() {
    commands.addComponent(named("guard"), Bomb.class);
    play.start();

    frames(10);

    assertThat(play.isPaused()).isTrue();
    assertThat(play.currentStep()).isEqualTo(2);
    Notice notice = document.notices().list().get(0);
    assertThat(notice.message()).contains("boom", "guard");
    assertThat(notice.detail()).contains("Bomb.update");
    assertThat(document.find(notice.objectId())).isSameAs(named("guard"));
  }

  @Test
  void anErrorInEveryFrameOfEditingIsListedOnceAndTheRestGoesOn() {
    commands.addComponent(named("guard"), Glitch.class);

    frames(5);

    assertThat(document.notices().list()).extracting(Notice::count).containsExactly(5);
    assertThat(named("lamp").require(Lamp.class).updates).isEqualTo(5);
  }

  @Test
  void anObjectOfTheEditedWorldIsRefusedDuringPlay() {
    GameObject edited = named("cart");
    play.start();

    assertThatThrownBy(() -> commands.delete(List.of(edited)))
        .hasMessageContaining("document.idOf");
  }

  @Test
  void savingDuringPlaySavesTheEditedScene() throws IOException {
    String before = text();
    play.start();
    frames(5);

    document.save();

    assertThat(Files.readString(file)).isEqualTo(before);
  }
}
