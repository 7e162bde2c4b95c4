package dev.orrery.physics;

import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.physics;
import static dev.orrery.physics.Yard.weightless;
import static dev.orrery.physics.Yard.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.testkit.MessageRecorder;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ContactsTest {
  static final class Fragile extends Component {
    @OnMessage
    void on(ContactBegan contact) {
      owner().destroy();
    }
  }

  @RegisterExtension
  static final WorldExtension WORLDS =
      WorldExtension.of(
          new PhysicsModule(), binder -> ComponentBinder.on(binder).noUpdate(Fragile.class));

  @Test
  void aLandingIsOneMessageToEachSideHoweverLongItLasts(TestWorld game) {
    Collider floor = floor(game);
    RigidBody crate = crate(game, 3, 5.5f);
    MessageRecorder below = floor.owner().add(MessageRecorder.class);
    MessageRecorder above = crate.owner().add(MessageRecorder.class);
    game.stepFor(4);
    assertThat(above.messages()).hasSize(1);
    ContactBegan contact = above.messages(ContactBegan.class).get(0);
    assertThat(contact.other()).isSameAs(floor);
    assertThat(contact.normalY()).isCloseTo(1, within(1e-3f));
    assertThat(contact.x()).isBetween(2.49f, 3.51f);
    assertThat(contact.speed()).isCloseTo(9.9f, within(0.3f));
    assertThat(below.messages(ContactBegan.class))
        .singleElement()
        .matches(it -> it.normalY() < -0.99f);

    crate.setVelocity(0, 5);
    game.step(3);
    assertThat(above.messages()).hasSize(2).endsWith(new ContactEnded(contact.collider(), floor));
    assertThat(below.messages()).hasSize(2).endsWith(new ContactEnded(floor, contact.collider()));
  }

  @Test
  void aHandlerMayDestroyItsBodyAndTheOtherSideHearsTheEnd(TestWorld game) {
    MessageRecorder heard = floor(game).owner().add(MessageRecorder.class);
    GameObject vase = crate(game, 0, 2).owner();
    vase.add(Fragile.class);
    game.stepUntil(() -> !vase.isAlive(), 2);
    game.step();
    assertThat(heard.messages()).hasExactlyElementsOfTypes(ContactBegan.class, ContactEnded.class);
    assertThat(physics(game).bodyCount()).isOne();
  }

  @Test
  void aTriggerNoticesABodyWithoutSlowingIt(TestWorld game) {
    weightless(game);
    Trigger gate = game.spawn(Trigger.class);
    gate.owner().createChild("post").add(Collider.class).setCenter(0, 0.4f).setBox(0.1f, 0.1f);
    MessageRecorder heard = gate.owner().add(MessageRecorder.class);
    RigidBody crate = crate(game, -5, -0.5f).setVelocity(5, 0);
    crate.owner().add(Trigger.class);
    Collider visitor = crate.owner().require(Collider.class);
    game.stepFor(2);
    assertThat(heard.messages())
        .containsExactly(new TriggerEntered(gate, visitor), new TriggerExited(gate, visitor));
    assertThat(crate.owner().transform().x()).isCloseTo(5, within(1e-3f));
  }

  @Test
  void aTriggerOnAFastBodyDoesNotCatchOnWalls(TestWorld game) {
    weightless(game);
    floor(game);
    RigidBody ghost = game.spawn(RigidBody.class).setVelocity(0, -60);
    ghost.owner().transform().setPosition(0, 5.2f);
    ghost.owner().add(Trigger.class);
    game.stepFor(0.5);
    assertThat(y(ghost)).isCloseTo(5.2f - 30, within(1e-3f));
  }

  @Test
  void theBodysObjectHearsOfItsChildrensContacts(TestWorld game) {
    floor(game);
    GameObject cart = game.spawn(RigidBody.class).owner();
    cart.transform().setPosition(0, 1);
    Collider wheel = cart.createChild("wheel").add(Collider.class).setCircle(0.5f);
    MessageRecorder heard = cart.add(MessageRecorder.class);
    game.stepFor(1);
    assertThat(heard.messages(ContactBegan.class))
        .extracting(ContactBegan::collider)
        .containsExactly(wheel);
  }

  @Test
  void shapesMeetOnlyIfEachAcceptsTheOther(TestWorld game) {
    floor(game).setMeets(~2);
    RigidBody solid = crate(game, 0, 1);
    RigidBody ghost = crate(game, 5, 1);
    ghost.owner().require(Collider.class).setCategories(2);
    game.stepFor(2);
    assertThat(y(solid)).isPositive();
    assertThat(y(ghost)).isLessThan(-10);
  }

  @Test
  void theHighestCategoryMeetsLikeAnyOther(TestWorld game) {
    floor(game);
    RigidBody highest = crate(game, 0, 1);
    RigidBody all = crate(game, 5, 1);
    highest.owner().require(Collider.class).setCategories(1 << 31);
    all.owner().require(Collider.class).setCategories(-1);
    game.stepFor(2);
    assertThat(y(highest)).isPositive();
    assertThat(y(all)).isPositive();
  }

  @Test
  void aBulletHitsAThinDynamicBody(TestWorld game) {
    weightless(game);
    GameObject sheet = crate(game, 0, 0).owner();
    sheet.require(Collider.class).setBox(0.05f, 4);
    MessageRecorder heard = sheet.add(MessageRecorder.class);
    crate(game, -5.7f, 0)
        .setVelocity(100, 0)
        .setBullet(true)
        .owner()
        .require(Collider.class)
        .setCircle(0.1f);
    game.step(10);
    assertThat(heard.messages(ContactBegan.class)).isNotEmpty();
  }
}
