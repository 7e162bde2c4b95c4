package dev.orrery.editor.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.TestGame.Health;
import dev.orrery.editor.TestGame.Mover;
import dev.orrery.editor.TestGame.Patrol;
import dev.orrery.editor.TestGame.Rider;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.property.Property;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CommandsTest extends LevelTest {
  @Test
  void undoingADeletionBringsBackItsPlaceItsReferencesAndTheSelection() {
    document.selection().set(List.of(named("cart")));
    commands.delete(document.selection().objects());
    assertThat(document.selection().objects()).isEmpty();

    history.undo();

    assertThat(document.roots())
        .extracting(GameObject::name)
        .containsExactly("tower", "cart", "guard");
    assertThat(named("guard").require(Patrol.class).engine)
        .isSameAs(named("cart").get(Mover.class));
    assertThat(document.selection().objects()).containsExactly(named("cart"));
  }

  @Test
  void duplicatesFollowTheirOriginalsAndReferToEachOther() {
    List<GameObject> copies = commands.duplicate(List.of(named("guard"), named("cart")));

    assertThat(document.roots())
        .extracting(GameObject::name)
        .containsExactly("tower", "cart", "cart 2", "guard", "guard 2");
    assertThat(copies.get(1).require(Patrol.class).engine.owner()).isSameAs(copies.get(0));
    assertThat(document.selection().objects()).isEqualTo(copies);
  }

  @Test
  void aDragIsOneEditAndACancelledOneIsNone() {
    List<GameObject> cart = List.of(named("cart"));
    try (History.Group drag = history.group("Drag")) {
      IntStream.range(0, 5)
          .forEach(
              x -> commands.edit("Move", cart, object -> object.transform().setPosition(x, 0)));
      assertThat(history.undo()).isFalse();
    }
    History.Group cancelled = history.group("Cancelled");
    commands.edit("Move", cart, object -> object.transform().setPosition(99, 0));
    cancelled.cancel();

    assertThat(cart.get(0).transform().x()).isEqualTo(4);
    assertThat(history.undoLabel()).isEqualTo("Drag");
    history.undo();
    assertThat(cart.get(0).transform().x()).isEqualTo(-10);
    assertThat(history.undoLabel()).isNull();
  }

  @Test
  void reparentingKeepsThePlaceInTheWorldAndCountsSiblingsAsTheyStand() {
    commands.reparent(List.of(named("tower")), null, 2);
    assertThat(document.roots())
        .extracting(GameObject::name)
        .containsExactly("cart", "tower", "guard");

    commands.reparent(List.of(named("cart")), named("guard"), 0);
    assertThat(named("cart").transform().x()).isEqualTo(-22);
  }

  @Test
  void handingAKeyToAnotherObjectCanBeUndone() {
    GameObject guard = named("guard");
    commands.edit(
        "Hand Over",
        List.of(guard, named("cart")),
        object -> object.setKey(object == guard ? null : "guard"));

    history.undo();

    assertThat(document.world().findByKey("guard")).isSameAs(guard);
  }

  @Test
  void aCommandThatFailsHalfWayChangesNothing() {
    String before = text();

    assertThatThrownBy(
            () -> commands.reparent(List.of(named("tower"), named("guard")), named("guard"), 0))
        .hasMessageContaining("cycle");

    assertThat(text()).isEqualTo(before);
    assertThat(document.isModified()).isFalse();
  }

  @Test
  void aDataComponentThatRefusesZeroIsAddedAndItsOwnChecksHold() {
    GameObject cart = named("cart");
    Object health = commands.addComponent(cart, Health.class);
    Property points = document.typeOf(Health.class).property("points");

    assertThatThrownBy(() -> commands.set(cart, health, points, -1))
        .hasMessage("Health must be positive.");

    assertThat(document.components(cart)).contains(new Health(1));
  }

  @Test
  void aComponentAndWhatItRequiresAreOneEdit() {
    String before = text();
    commands.addComponent(named("flag"), Rider.class);
    String after = text();
    assertThat(document.components(named("flag")))
        .hasExactlyElementsOfTypes(Mover.class, Rider.class, Health.class)
        .contains(new Health(1));

    history.undo();
    assertThat(text()).isEqualTo(before);
    assertThat(history.undoLabel()).isNull();
    history.redo();
    assertThat(text()).isEqualTo(after);
  }

  @Test
  void aRequiredComponentCanBeRemovedOnlyAfterTheOneThatRequiresIt() {
    GameObject cart = named("cart");
    Object rider = commands.addComponent(cart, Rider.class);
    String before = text();

    assertThatThrownBy(() -> commands.removeComponent(cart, cart.require(Mover.class)))
        .hasMessageContainingAll("Cannot remove Mover", "cart", "Remove Rider first.");
    assertThat(text()).isEqualTo(before);
    assertThat(history.undoLabel()).isEqualTo("Add Rider");

    commands.removeComponent(cart, rider);
    commands.removeComponent(cart, cart.require(Mover.class));
    assertThat(cart.components()).isEmpty();
  }

  @Test
  void severalObjectsBecomeOnePrefabThatCanBePlacedAgain() {
    AssetPath path = new AssetPath("prefabs/convoy.prefab.json");
    GameObject first = commands.makePrefab(List.of(named("cart"), named("guard")), path);
    GameObject second = commands.placePrefab(path, null);

    assertThat(document.prefabOf(first)).isEqualTo(path);
    assertThat(first.firstChild().transform().globalX()).isEqualTo(-10);
    assertThat(second.children()).extracting(GameObject::name).containsExactly("cart", "guard");
    assertThat(document.prefabs()).containsExactly(path, TestGame.TOWER);
  }

  @Test
  void aPrefabIsNeverWrittenOutsideTheAssetFolder() {
    assertThatThrownBy(
            () -> commands.makePrefab(List.of(named("cart")), new AssetPath("../cart.prefab.json")))
        .hasMessageContaining("leads out");
  }

  @Test
  void whatIsCopiedCanBePastedIntoAnotherScene() {
    commands.copy(List.of(named("guard"), named("tower")));
    document.startNew(folder.resolve("other.scene.json"));

    commands.paste(null);

    assertThat(named("guard").require(Patrol.class).friends).containsExactly(null, named("lamp"));
    assertThat(document.prefabOf(named("tower"))).isEqualTo(TestGame.TOWER);
  }

  @Test
  void anObjectThatGameCodeMadeAndThatIsNotSavedCannotBeEdited() {
    GameObject spark = named("cart").createChild("spark");
    spark.addTag(Scenes.UNSAVED);

    assertThatThrownBy(() -> commands.create("lost", spark)).hasMessageContaining("would be lost");
  }

  @Test
  void aChainOfGreatDepthIsDeletedAndBroughtBack() {
    GameObject end = named("cart");
    for (int i = 0; i < 20_000; i++) {
      end = end.createChild("link");
    }
    int count = document.world().objectCount();

    commands.delete(List.of(named("cart")));
    history.undo();

    assertThat(Walk.all(document)).hasSize(count);
  }

  @Test
  void copiesAreNumberedAboveTheirSiblings() {
    commands.duplicate(List.of(named("cart")));
    commands.duplicate(List.of(named("cart"), named("cart 2")));
    commands.copy(List.of(named("cart")));
    commands.paste(null);
    commands.paste(named("guard"));

    assertThat(document.roots())
        .extracting(GameObject::name)
        .containsExactly("tower", "cart", "cart 3", "cart 2", "cart 4", "guard", "cart 5");
    assertThat(named("guard").firstChild().name()).isEqualTo("cart");
  }

  @Test
  void aGroupsOriginIsItsMiddleObjectSoThatAllStayOnTheGrid() {
    List<GameObject> coins = new ArrayList<>();
    for (int x = 12; x <= 14; x++) {
      GameObject coin = commands.create("coin", null);
      coin.transform().setPosition(x, x == 13 ? 6.5f : 6);
      coins.add(coin);
    }

    GameObject arc = commands.makePrefab(coins, new AssetPath("arc.prefab.json"));

    assertThat(arc.transform().y()).isEqualTo(6.5f);
    assertThat(arc.children()).map(coin -> coin.transform().y()).containsExactly(-0.5f, 0f, -0.5f);
  }

  @Test
  void severalCommandsAreOneEditOrNone() {
    String before = text();
    Runnable both =
        () -> List.of("cart", "guard").forEach(name -> commands.delete(List.of(named(name))));
    assertThatThrownBy(
            () ->
                document.port.asOneEdit(
                    "Both",
                    () -> {
                      both.run();
                      throw new IllegalStateException("late");
                    }))
        .hasMessage("late");
    assertThat(text()).isEqualTo(before);

    document.port.asOneEdit("Both", both);
    history.undo();

    assertThat(text()).isEqualTo(before);
  }
}
