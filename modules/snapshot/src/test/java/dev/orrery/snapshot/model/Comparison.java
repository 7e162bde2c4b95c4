package dev.orrery.snapshot.model;

import static dev.orrery.snapshot.model.Model.check;

import dev.orrery.managers.DataManager;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.snapshot.model.Model.Node;
import dev.orrery.snapshot.model.Model.Part;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Compares all that can be read from a world with the model. */
final class Comparison {
  private final World world;
  private final Model model;
  private final DataManager<Cast.Mass> masses;
  private final Query heavy;
  private final Query markedButWeightless;

  Comparison(World world, Model model) {
    Entities entities = world.module(Entities.class);
    this.world = world;
    this.model = model;
    this.masses = entities.manager(Cast.MASS);
    this.heavy = entities.query(Cast.MASS);
    this.markedButWeightless = entities.query().with(Cast.MARKED).without(Cast.MASS);
  }

  /** What holds inside any callback too, where the dying can still be seen. */
  void anywhere() {
    model.nodes.forEach(this::compare);
    if (model.nodes.stream().noneMatch(node -> node.losingMass)) {
      compare(heavy, node -> node.mass != null);
      compare(markedButWeightless, node -> node.tagged && node.mass == null);
    }
  }

  /** What holds once the outermost call has returned or thrown. */
  void atRest(Referee referee) {
    anywhere();
    check(world.objectCount() == model.nodes.size(), "there are no other objects");
    check(
        referee.hookedMasses.equals(
            model.nodes.stream()
                .filter(node -> node.mass != null)
                .map(node -> node.id)
                .collect(Collectors.toSet())),
        "hooks have heard of exactly the data that there is");
    check(
        referee.open.stream().allMatch(Actor::isAlive)
            && referee.hookedActors.stream().allMatch(Actor::isAlive),
        "the dead are closed");
    int highest = world.runMode() == RunMode.EDITOR ? Referee.ACTIVATED : Referee.STARTED;
    for (Part part : model.parts.values()) {
      check(
          part.actor.depth <= (part.isActive() ? highest : Referee.INITIALIZED),
          "closing callbacks run at once");
    }
  }

  private void compare(Node node) {
    GameObject object = node.object;
    check(
        object.isAlive() && world.find(node.id) == object, "an object lives until it is destroyed");
    check(
        object.isEnabled() == node.enabled && object.isActive() == node.isActive(),
        "activity follows the tree");
    check(
        object.parent() == (node.parent == null ? null : node.parent.object),
        "an object has its parent");
    check(
        sameLiving(object.children(), GameObject::isAlive, node.children, child -> child.object),
        "children keep their order");
    check(
        sameLiving(object.components(), Component::isAlive, node.parts, part -> part.actor),
        "components keep their order");
    check(object.transform().globalX() == node.globalX(), "a global transform is current");
    check(object.hasTag(Cast.MARKED) == node.tagged, "an object has its tags");
    Cast.Mass mass = masses.get(node.id);
    check(
        node.losingMass || Objects.equals(mass == null ? null : mass.grams(), node.mass),
        "an object has its data");
    for (Part part : node.parts) {
      check(
          part.actor.serial == part.serial
              && part.actor.isEnabled() == part.enabled
              && part.actor.isActive() == part.isActive(),
          "a component has its state");
    }
  }

  private static <A, M> boolean sameLiving(
      List<A> actual, Predicate<A> alive, List<M> expected, Function<M, A> real) {
    int count = 0;
    for (A each : actual) {
      if (alive.test(each)
          && (count == expected.size() || !each.equals(real.apply(expected.get(count++))))) {
        return false;
      }
    }
    return count == expected.size();
  }

  private void compare(Query query, Predicate<Node> filter) {
    long[] actual = query.ids();
    Arrays.sort(actual);
    check(
        Arrays.equals(
            actual,
            model.nodes.stream()
                .filter(Node::isActive)
                .filter(filter)
                .mapToLong(node -> node.id)
                .sorted()
                .toArray()),
        "a query equals a scan");
  }
}
