package dev.orrery.managers;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import java.util.List;
import java.util.Random;

/** Changes a world's structure at random, in every way that there is. */
final class RandomChanges {
  static final Tag RED = new Tag("red");

  private static final List<ComponentSet> SETS =
      List.of(
          Data.HEALTH,
          Data.FROZEN,
          Data.HEALTH.and(Data.POSITION),
          Data.POSITION.and(RED),
          Data.HEALTH.and(Probe.class));

  private final World world;
  private final Entities entities;
  private final Random random;

  RandomChanges(World world, long seed) {
    this.world = world;
    this.entities = world.module(Entities.class);
    this.random = new Random(seed);
  }

  List<GameObject> all() {
    return world.roots().stream().flatMap(root -> root.subtree().stream()).toList();
  }

  void next() {
    long[] active = entities.query().ids();
    ComponentSet set = SETS.get(random.nextInt(SETS.size()));
    if (active.length < 4) {
      entities.spawn(set, 5);
      return;
    }
    long id = active[random.nextInt(active.length)];
    switch (random.nextInt(14)) {
      case 0 -> entities.spawn(set);
      case 1 -> entities.destroy(entities.spawn(set, 3)[1]);
      case 2 -> entities.destroy(id);
      case 3 -> entities.add(id, set);
      case 4 -> entities.remove(id, set);
      case 5 -> entities.add(entities.query(Data.POSITION), set);
      case 6 -> entities.remove(entities.query(Data.HEALTH), Data.FROZEN);
      case 7 -> entities.destroy(entities.query(Data.FROZEN).with(RED));
      case 8 ->
          entities
              .query(Data.HEALTH)
              .forEachChunk(chunk -> entities.add(chunk.id(chunk.start()), Data.FROZEN));
      case 9 -> world.update(1);
      default -> change(any());
    }
  }

  private GameObject any() {
    List<GameObject> all = all();
    return all.get(random.nextInt(all.size()));
  }

  private void change(GameObject object) {
    Probe probe = object.get(Probe.class);
    switch (random.nextInt(11)) {
      case 0 -> object.createChild("child");
      case 1 -> object.setEnabled(!object.isEnabled());
      case 2 -> object.addTag(RED);
      case 3 -> object.removeTag(RED);
      case 4 -> object.setName("n" + random.nextInt(3));
      case 5 -> object.setData(new Data.Health(1));
      case 6 -> entities.manager(Data.HEALTH).remove(object.id());
      case 7 -> {
        GameObject parent = any();
        object.setParent(object.subtree().contains(parent) ? null : parent);
      }
      case 8 -> object.destroy();
      case 9 -> (probe == null ? object.add(Probe.class) : probe).setEnabled(random.nextBoolean());
      default -> object.components().forEach(Component::destroy);
    }
  }
}
