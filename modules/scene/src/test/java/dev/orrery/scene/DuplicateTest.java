package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.Parts.Homing;
import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Mood;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class DuplicateTest {
  static final class Greeter extends Component implements Comparable<Greeter> {
    int rank;
    transient List<Integer> greeted = new ArrayList<>();

    @Override
    protected void onActivated() {
      greeted.add(rank);
    }

    @Override
    public int compareTo(Greeter other) {
      return Integer.compare(rank, other.rank);
    }
  }

  static final class Roster extends Component {
    Set<Greeter> byRank = new TreeSet<>();
  }

  static final class Unsavable extends Component {
    Thread worker;
  }

  private final Rig rig =
      new Rig(
          binder -> {
            ComponentBinder.on(binder).noUpdate(Greeter.class);
            ComponentBinder.on(binder).noUpdate(Roster.class);
            ComponentBinder.on(binder).noUpdate(Unsavable.class);
          });
  private final GameObject fleet = rig.world.createObject("fleet");
  private final GameObject ship = fleet.createChild("ship");
  private final GameObject turret = ship.createChild("turret");

  @Test
  void theCopyIsTheLastChildAndHasEverythingButKeys() {
    GameObject tug = fleet.createChild("tug");
    ship.setKey("flagship");
    turret.setKey("main gun");
    ship.addTag(new Tag("armed"));
    ship.transform().setPosition(3, 4);
    turret.setEnabled(false);
    Weapon gun = turret.add(Weapon.class);
    gun.notes.add("rusty");
    gun.setEnabled(false);

    GameObject copy = rig.scenes.duplicate(ship);
    gun.notes.add("only the original");

    assertThat(fleet.children()).containsExactly(ship, tug, copy);
    assertThat(copy.name()).isEqualTo("ship");
    assertThat(copy.tags()).isEqualTo(ship.tags());
    assertThat(copy.transform().y()).isEqualTo(4);
    assertThat(copy.key()).isNull();
    assertThat(copy.firstChild().key()).isNull();
    assertThat(rig.world.findByKey("main gun")).isSameAs(turret);
    assertThat(copy.firstChild().isEnabled()).isFalse();
    assertThat(copy.firstChild().require(Weapon.class).isEnabled()).isFalse();
    assertThat(copy.firstChild().require(Weapon.class).notes).containsExactly("rusty");
  }

  @Test
  void innerReferencesFollowTheCopyAndOuterOnesStay() {
    Links links = ship.add(Links.class);
    links.target = turret;
    links.id = ship.id();
    links.friends.addAll(List.of(fleet, turret));
    links.wired = new Component[] {turret.add(Weapon.class), fleet.add(Weapon.class)};
    rig.set(ship, Homing.class, "target", turret.id());
    rig.set(turret, Homing.class, "target", fleet.id());
    rig.set(turret, Homing.class, "mood", Mood.ANGRY);

    GameObject copy = rig.scenes.duplicate(ship);

    GameObject newTurret = copy.firstChild();
    Links copied = copy.require(Links.class);
    assertThat(copied.target).isSameAs(newTurret);
    assertThat(copied.id).isEqualTo(copy.id());
    assertThat(copied.friends).containsExactlyInAnyOrder(fleet, newTurret);
    assertThat(copied.wired).containsExactly(newTurret.get(Weapon.class), fleet.get(Weapon.class));
    assertThat(rig.data(copy, Homing.class).target()).isEqualTo(newTurret.id());
    assertThat(rig.data(newTurret, Homing.class)).isEqualTo(new Homing(fleet.id(), Mood.ANGRY));
    assertThat(links.target).isSameAs(turret);
  }

  @Test
  void unsavedChildrenAreLeftOutAndNotSharedWithTheCopy() {
    turret.addTag(Scenes.UNSAVED);
    Links links = ship.add(Links.class);
    links.target = turret;
    links.gun = turret.createChild("barrel").add(Weapon.class);
    links.id = turret.id();

    GameObject copy = rig.scenes.duplicate(ship);

    assertThat(copy.children()).isEmpty();
    assertThat(copy.require(Links.class).target).isNull();
    assertThat(copy.require(Links.class).gun).isNull();
    assertThat(rig.world.find(copy.require(Links.class).id)).isNull();
  }

  @Test
  void openingCallbacksWaitAndSeeTheCopiedFields() {
    ship.add(Greeter.class).rank = 7;
    rig.world.update(1);

    Greeter copy = rig.scenes.duplicate(ship).require(Greeter.class);
    assertThat(copy.greeted).isEmpty();
    rig.world.update(1);

    assertThat(copy.greeted).containsExactly(7);
  }

  @Test
  void aSetSortedByTheFieldsOfOtherComponentsKeepsEveryElement() {
    Roster roster = ship.add(Roster.class);
    for (int rank : new int[] {2, 1}) {
      Greeter greeter = turret.add(Greeter.class);
      greeter.rank = rank;
      roster.byRank.add(greeter);
    }

    GameObject copy = rig.scenes.duplicate(ship);

    assertThat(copy.require(Roster.class).byRank)
        .extracting(greeter -> greeter.rank)
        .containsExactly(1, 2);
  }

  @Test
  void whatCannotBeCopiedIsRefusedAndNothingIsAdded() {
    turret.add(Unsavable.class);
    assertThatThrownBy(() -> rig.scenes.duplicate(ship))
        .isInstanceOf(SceneException.class)
        .hasMessageContaining("worker");
    assertThat(rig.world.objectCount()).isEqualTo(3);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.another().scenes.duplicate(ship))
        .withMessageContaining("another world");
    ship.destroy();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.scenes.duplicate(ship))
        .withMessageContainingAll("Cannot duplicate", "destroyed");
  }
}
