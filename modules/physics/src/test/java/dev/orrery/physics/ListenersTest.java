package dev.orrery.physics;

import static dev.orrery.physics.Yard.block;
import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.platform;
import static dev.orrery.physics.Yard.weightless;
import static dev.orrery.physics.Yard.x;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.testkit.MessageRecorder;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.RunMode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListenersTest {
  @RegisterExtension
  static final WorldExtension WORLDS =
      WorldExtension.of(
          new PhysicsModule(), binder -> ComponentBinder.on(binder).noUpdate(Switcher.class));

  /** Deactivates the object that it is hit by, before that has heard of the hit. */
  static final class Switcher extends Component {
    @OnMessage
    void on(ContactBegan contact) {
      contact.other().owner().setEnabled(false);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "disable",
        "destroy",
        "disable object",
        "reparent",
        "shrink",
        "filter",
        "disable body",
        "editor",
        "move"
      })
  void everyoneWhoHeardAnEntryHearsTheExit(String way, TestWorld game) {
    weightless(game);
    GameObject zone = game.spawn(Trigger.class).setBox(5, 5).owner();
    RigidBody hero = game.spawn(RigidBody.class);
    Collider feet = hero.owner().createChild("feet").add(Collider.class);
    GameObject part = feet.owner();
    List<MessageRecorder> heard =
        List.of(zone, part, hero.owner()).stream()
            .map(each -> each.add(MessageRecorder.class))
            .toList();
    game.stepUntil(hero::isSleeping, 2);
    switch (way) {
      case "disable" -> feet.setEnabled(false);
      case "destroy" -> feet.destroy();
      case "disable object" -> hero.owner().setEnabled(false);
      case "reparent" -> part.setParent(null);
      case "shrink" -> part.transform().setScale(0);
      case "filter" -> feet.setMeets(0);
      case "disable body" -> hero.setEnabled(false);
      case "editor" -> game.world().setRunMode(RunMode.EDITOR);
      default -> zone.transform().translate(9, 0);
    }
    game.step(3);
    if (way.equals("disable object")) {
      hero.owner().transform().translate(9, 0);
      hero.owner().setEnabled(true);
      game.step();
    }
    assertThat(heard)
        .allSatisfy(
            each ->
                assertThat(each.messages())
                    .hasExactlyElementsOfTypes(TriggerEntered.class, TriggerExited.class));
  }

  @Test
  void whenAShapeGoesToAnotherBodyOnlyTheBodiesHearOfIt(TestWorld game) {
    weightless(game);
    MessageRecorder zone = game.spawn(Trigger.class).owner().add(MessageRecorder.class);
    MessageRecorder giver = game.spawn(RigidBody.class).owner().add(MessageRecorder.class);
    MessageRecorder taker = game.spawn(RigidBody.class).owner().add(MessageRecorder.class);
    Collider parcel = giver.owner().createChild("parcel").add(Collider.class);
    game.step();
    parcel.owner().setParent(taker.owner());
    game.step();
    assertThat(zone.messages()).hasExactlyElementsOfTypes(TriggerEntered.class);
    assertThat(giver.messages())
        .hasExactlyElementsOfTypes(TriggerEntered.class, TriggerExited.class);
    assertThat(taker.messages()).hasExactlyElementsOfTypes(TriggerEntered.class);
  }

  @Test
  void anObjectThatMissedTheBeginningIsSparedTheEnd(TestWorld game) {
    floor(game).owner().add(Switcher.class);
    GameObject crate = crate(game, 0, 1).owner();
    MessageRecorder heard = crate.add(MessageRecorder.class);
    game.stepUntil(() -> !crate.isEnabled(), 1);
    crate.transform().setPosition(0, 50);
    crate.setEnabled(true);
    game.step(3);
    assertThat(heard.messages()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aKinematicBodyHearsOfFixedAndKinematicOnesOnlyIfItAsks(boolean asks, TestWorld game) {
    block(game, 3, 0, 1, 1);
    MessageRecorder other = platform(game, 6, 0, 1, 1).owner().add(MessageRecorder.class);
    RigidBody patrol = platform(game, 0, 0, 1, 1).setVelocity(4, 0).setReportsAllContacts(asks);
    MessageRecorder heard = patrol.owner().add(MessageRecorder.class);
    game.stepFor(2);
    assertThat(heard.messages()).hasSize(asks ? 4 : 0);
    assertThat(other.messages()).hasSize(asks ? 2 : 0);
    assertThat(x(patrol)).isCloseTo(8, within(1e-3f));
  }

  @Test
  void aTriggerNoticesFixedCollidersAndTriggersOnlyIfItAsks(TestWorld game) {
    Collider wall = game.spawn(Collider.class);
    Trigger other = game.spawn(Trigger.class);
    Trigger cursor = game.spawn(Trigger.class);
    MessageRecorder heard = cursor.owner().add(MessageRecorder.class);
    MessageRecorder heardByOther = other.owner().add(MessageRecorder.class);
    game.step();
    assertThat(heard.messages()).isEmpty();
    cursor.setNoticesFixed(true).setNoticesTriggers(true);
    game.step();
    cursor.owner().transform().translate(5, 0);
    game.step();
    assertThat(heard.messages())
        .containsExactly(
            new TriggerEntered(cursor, wall),
            new TriggerOverlapBegan(cursor, other),
            new TriggerExited(cursor, wall),
            new TriggerOverlapEnded(cursor, other));
    assertThat(heardByOther.messages())
        .containsExactly(
            new TriggerOverlapBegan(other, cursor), new TriggerOverlapEnded(other, cursor));
  }
}
