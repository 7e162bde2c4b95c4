package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.world.Component;
import dev.orrery.world.EventReader;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldChange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldChangeTest {
  private final World world =
      Worlds.simulation(Data::bind, binder -> WorldBinder.on(binder).events(WorldChange.class));

  @Test
  void changesComeInOrderAndOnlyWhileThereIsAReader() {
    GameObject ship = world.createObject("ship");
    EventReader<WorldChange> reader = world.events(WorldChange.class).reader();
    GameObject gun = ship.createChild("gun");
    gun.add(Probe.class).setEnabled(false);
    gun.addTag(RandomChanges.RED);
    gun.addTag(RandomChanges.RED);
    ship.setEnabled(true);
    ship.destroy();
    List<WorldChange> read = new ArrayList<>();

    reader.read(read::add);

    assertThat(read)
        .containsExactly(
            new WorldChange(WorldChange.Kind.CREATED, gun.id(), 0, "gun"),
            new WorldChange(WorldChange.Kind.REPARENTED, gun.id(), ship.id(), ""),
            new WorldChange(WorldChange.Kind.COMPONENT_ADDED, gun.id(), 0, Probe.class.getName()),
            new WorldChange(WorldChange.Kind.DISABLED, gun.id(), 0, Probe.class.getName()),
            new WorldChange(WorldChange.Kind.TAGGED, gun.id(), 0, "red"),
            new WorldChange(WorldChange.Kind.DESTROYED, gun.id(), 0, ""),
            new WorldChange(WorldChange.Kind.DESTROYED, ship.id(), 0, ""));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void theChangesAreEnoughToKeepACopyOfTheStructure(long seed) {
    EventReader<WorldChange> reader = world.events(WorldChange.class).reader();
    RandomChanges changes = new RandomChanges(world, seed);
    Map<Long, Set<String>> copy = new HashMap<>();

    for (int turn = 0; turn < 2000; turn++) {
      changes.next();
      reader.read(change -> apply(change, copy));
      assertThat(copy)
          .isEqualTo(
              changes.all().stream()
                  .collect(Collectors.toMap(GameObject::id, WorldChangeTest::facts)));
    }
  }

  /** Fails if a change repeats what is known. */
  private static void apply(WorldChange change, Map<Long, Set<String>> copy) {
    Set<String> facts = copy.get(change.id());
    String name = change.name();
    boolean isNews =
        switch (change.kind()) {
          case CREATED ->
              copy.put(change.id(), new HashSet<>(Set.of("name " + name, "parent 0"))) == null;
          case DESTROYED -> copy.remove(change.id()) != null;
          case ENABLED -> facts.remove("off " + name);
          case DISABLED -> facts.add("off " + name);
          case REPARENTED ->
              facts.removeIf(fact -> fact.startsWith("parent "))
                  && facts.add("parent " + change.parent());
          case RENAMED ->
              facts.removeIf(fact -> fact.startsWith("name ")) && facts.add("name " + name);
          case TAGGED, COMPONENT_ADDED -> facts.add(name);
          case UNTAGGED -> facts.remove(name);
          case COMPONENT_REMOVED -> facts.removeAll(Set.of(name, "off " + name));
        };
    assertThat(isNews).as(change.toString()).isTrue();
  }

  private static Set<String> facts(GameObject object) {
    Set<String> facts =
        new HashSet<>(
            Set.of(
                "name " + object.name(),
                "parent " + (object.parent() == null ? 0 : object.parent().id())));
    if (!object.isEnabled()) {
      facts.add("off ");
    }
    object.tags().forEach(tag -> facts.add(tag.name()));
    for (Component component : object.components()) {
      facts.add(component.getClass().getName());
      if (!component.isEnabled()) {
        facts.add("off " + component.getClass().getName());
      }
    }
    Stream.of(Data.Health.class, Data.Position.class, Data.Frozen.class)
        .filter(type -> object.getData(type) != null)
        .forEach(type -> facts.add(type.getName()));
    return facts;
  }
}
