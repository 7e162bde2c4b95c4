package dev.orrery.testkit;

import static dev.orrery.testkit.WorldAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Updatable;
import dev.orrery.testkit.KiteGame.Kite;
import dev.orrery.testkit.KiteGame.Tail;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorldAssertionsTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new KiteGame());

  private static final Tag RED = new Tag("red");
  private static final Tag BLUE = new Tag("blue");

  private GameObject hand;
  private GameObject toy;
  private Kite kite;

  @BeforeEach
  void flyAKite(World world) {
    hand = world.createObject("hand");
    hand.transform().setPosition(1, 2, 3);
    toy = hand.createChild("toy");
    toy.transform().setPosition(10, 0);
    toy.addTag(RED);
    kite = toy.add(Kite.class);
    world.module(Entities.class).manager(DataType.of(Tail.class)).add(toy.id(), new Tail(3));
  }

  @Test
  void trueStatementsPass() {
    assertThat(toy).isAlive().isActive().hasName("toy").hasTag(RED).doesNotHaveTag(BLUE);
    assertThat(toy).isAt(11, 2).isAt(11, 2, 3).isNear(new Vector3f(11, 2, 0), 3).hasParent(hand);
    assertThat(toy).hasData(new Tail(3)).hasComponent(Tail.class).hasComponent(Updatable.class);
    assertThat(toy).component(Kite.class).isActive().hasOwner(toy).returns(0, it -> it.updates);
    assertThat(hand).hasParent(null).hasChildren(toy).doesNotHaveComponent(Kite.class);
    hand.setEnabled(false);
    assertThat(toy).isInactive();
    assertThat(kite).isEnabled().isInactive();
    kite.setEnabled(false);
    assertThat(kite).isDisabled();
    hand.destroy();
    assertThat(toy).isDestroyed();
    assertThat(kite).isDestroyed();
  }

  @Test
  void aFalseStatementAboutAnObjectSaysWhatWasFound() {
    GameObjectAssert it = assertThat(toy);
    fails(it::isDestroyed, "Expected object \"toy\" to be destroyed, but it is alive.");
    fails(it::isInactive, "it is active");
    fails(() -> it.hasName("100%"), "be named \"100%\"");
    fails(() -> it.hasTag(BLUE), "its tags are [red]");
    fails(() -> it.doesNotHaveTag(RED), "lack the tag red");
    fails(() -> it.hasParent(null), "have no parent, but it has the parent \"hand\"");
    fails(() -> it.hasChildren(hand), "it has []");
    fails(() -> it.component(MessageRecorder.class), "its components are [Kite]");
    fails(() -> it.doesNotHaveComponent(Tail.class), "have no Tail");
    fails(() -> it.hasData(new Tail(4)), "it has Tail[length=3]");
    fails(() -> it.isAt(10, 0), "it is at (11.0, 2.0, 3.0)");
    hand.setEnabled(false);
    fails(it::isActive, "object \"hand\" is disabled");
  }

  @Test
  void aFalseStatementAboutAComponentSaysWhatWasFound() {
    ComponentAssert<Kite> it = assertThat(kite);
    fails(it::isDestroyed, "Expected the Kite of object \"toy\" to be destroyed, but it is alive.");
    fails(it::isDisabled, "it is enabled");
    fails(it::isInactive, "it is active");
    fails(() -> it.hasOwner(hand), "be on object \"hand\"");
    hand.setEnabled(false);
    fails(it::isActive, "object \"hand\" is disabled");
    kite.setEnabled(false);
    fails(it::isEnabled, "it is disabled");
  }

  @Test
  void nothingHoldsMerelyBecauseTheSubjectIsGoneOrNowhere() {
    toy.transform().setPosition(Float.NaN, 0);
    fails(() -> assertThat(toy).isAt(0, 0), "NaN");
    toy.destroy();
    fails(() -> assertThat(toy).doesNotHaveTag(RED), "it is destroyed");
    fails(() -> assertThat(kite).isInactive(), "it is destroyed");
    fails(() -> assertThat(toy.get(Kite.class)).isDestroyed(), "not to be null");
  }

  private static void fails(ThrowingCallable check, String text) {
    assertThatThrownBy(check).isInstanceOf(AssertionError.class).hasMessageContaining(text);
  }
}
