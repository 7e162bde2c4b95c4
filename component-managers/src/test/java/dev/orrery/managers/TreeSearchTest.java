package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TreeSearchTest {
  private final World world = Worlds.simulation(Data::bind);
  private final GameObject body = world.createObject("body");
  private final GameObject stump = body.createChild("arm");
  private final GameObject arm = body.createChild("arm");
  private final GameObject hand = arm.createChild("hand");

  @Test
  void aChildIsFoundByNameOrPathAlsoBehindANamesake() {
    GameObject slashed = hand.createChild("AC/DC");

    assertThat(body.findChild("arm")).isSameAs(stump);
    assertThat(body.findChild("arm/hand")).isSameAs(hand);
    assertThat(body.requireChild("arm/hand/AC/DC")).isSameAs(slashed);
    assertThat(Stream.of("hand", "ar", "arm/", "", "/arm", "arm/hand/AC"))
        .allMatch(path -> body.findChild(path) == null);
    assertThatThrownBy(() -> body.requireChild("leg"))
        .hasMessageContainingAll("\"body\"", "\"leg\"", "\"arm\"", "findChild()");
  }

  @Test
  void aSubtreeListsParentsFirst() {
    GameObject finger = stump.createChild("finger");
    GameObject lone = world.createObject("lone");

    assertThat(body.subtree()).containsExactly(body, stump, finger, arm, hand);
    assertThat(lone.subtree()).containsExactly(lone);
  }

  @Test
  void aComponentIsFoundBelowOrAboveStartingAtTheObjectItself() {
    Probe deep = hand.add(Probe.Always.class);
    assertThat(body.getDown(Probe.class)).isSameAs(deep);
    assertThat(stump.getDown(Probe.class)).isNull();
    assertThat(arm.getUp(Probe.class)).isNull();

    Probe top = body.add(Probe.class);

    assertThat(
            List.of(body.getDown(Probe.class), arm.getUp(Updatable.class), hand.getUp(Probe.class)))
        .containsExactly(top, top, deep);
  }

  @Test
  void aDestroyedObjectFindsNothingOfItsHeir() {
    hand.destroy();
    arm.createChild("heir").add(Probe.class).child("x");

    assertThat(
            Stream.of(
                hand.findChild("x"),
                hand.getDown(Probe.class),
                hand.getUp(Probe.class),
                hand.getData(Data.Health.class)))
        .containsOnlyNulls();
    assertThat(hand.subtree()).isEmpty();
  }

  @Test
  void anObjectReadsAndWritesItsData() {
    assertThat(body.getData(Data.Health.class)).isNull();
    body.setData(new Data.Health(3));
    Worlds.stepWith(world, Phase.ASYNC, step -> body.setData(new Data.Health(4)));

    assertThat(body.getData(Data.Health.class)).isEqualTo(new Data.Health(4));
    assertThatThrownBy(() -> body.require(Data.Health.class))
        .hasMessageContainingAll("is a record", "getData(Health.class)");
    assertThatThrownBy(() -> body.getData(Tag.class))
        .hasMessageContaining("No manager is bound for dev.orrery.world.Tag");
  }

  @Test
  void aMessageCanGoToOneComponentOrUpPastItsSender() {
    Probe sender = hand.add(Probe.class);
    Probe above = body.add(Probe.class);
    assertThat(hand.sendUp("up", sender)).isTrue();
    Probe beside = hand.add(Probe.class);
    hand.sendUp("again", sender);
    assertThat(sender.sendToComponent("direct")).isTrue();
    assertThat(sender.sendToComponent(7)).isFalse();

    assertThat(
            Stream.of(sender, above, beside)
                .map(
                    probe ->
                        probe.calls.stream()
                            .filter(call -> !Probe.CALLBACKS.contains(call))
                            .toList()))
        .containsExactly(List.of("direct"), List.of("up"), List.of("again"));
  }
}
