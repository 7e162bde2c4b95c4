package dev.orrery.snapshot.internal;

import static dev.orrery.snapshot.internal.tape.Hashes.mix;
import static dev.orrery.snapshot.internal.tape.Hashes.pair;
import static dev.orrery.snapshot.internal.tape.Hashes.step;

import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.scene.spi.json.Pose;
import dev.orrery.snapshot.internal.tape.Hashes;
import dev.orrery.snapshot.internal.tape.TapeHasher;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.TagsImage;
import dev.orrery.world.spi.state.TreeImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * Hashes an image. It leaves out what may differ between two worlds that will behave alike:
 * instances, node and table numbers, and change ticks.
 */
public final class Checksum {
  /** The local transform of an object that has no node. */
  private static final float[] IDENTITY = Pose.identity();

  private final WorldParts parts;
  private final TapeHasher values;

  private final BiConsumer<String, Boolean> addFunction = this::addFunction;
  private long sum;

  public Checksum(WorldParts parts) {
    this.parts = parts;
    this.values = new TapeHasher(parts.shapes);
  }

  public long of(Image image) {
    WorldImage world = image.world;
    long hash = mix(mix(0, world.tick), Double.doubleToLongBits(world.time));
    hash = mix(hash, Float.floatToIntBits(world.speed));
    hash = mix(mix(mix(hash, world.seed), world.random), world.started ? 1 : 0);
    hash = mix(hash, objects(world.objects));
    hash = mix(hash, tree(world.tree));
    hash = mix(hash, components(world.components, image.managers));
    hash = mix(hash, tables(image.managers));
    hash = mix(hash, Hashes.ofArray(world.posts.queue, world.posts.size()));
    hash = mix(hash, Hashes.ofArray(world.posts.due, world.posts.size()));
    sum = 0;
    TagsImage tags = world.objects.tags;
    for (int entry = 0; entry < tags.size(); entry++) {
      sum += mix(Hashes.of(tags.name(entry)) + tags.word(entry), tags.bits(entry));
    }
    world.functions.forEach(addFunction);
    return mix(mix(hash, sum), values.hash(image.tape));
  }

  private void addFunction(String name, Boolean enabled) {
    sum += enabled ? 0 : Hashes.of(name);
  }

  private static long objects(ObjectsImage objects) {
    long hash =
        mix(
            Hashes.ofArray(objects.generations, objects.extent),
            Hashes.ofArray(objects.free, objects.freeCount));
    for (int index = 0; index < objects.extent; index++) {
      hash = objects.has(index, ObjectsImage.DISABLED) ? mix(hash, index) : hash;
    }
    for (int i = 0; i < objects.instances.size(); i++) {
      String name = objects.names.get(i);
      String key = objects.keys.get(i);
      if (!name.isEmpty() || key != null) {
        hash = mix(mix(hash, ((GameObject) objects.instances.get(i)).id()), Hashes.of(name));
        hash = key == null ? hash : mix(hash, Hashes.of(key));
      }
    }
    return hash;
  }

  private static long tree(TreeImage tree) {
    long total = 0;
    for (int node = 0; node < tree.extent; node++) {
      int at = node * TreeImage.LOCAL;
      boolean plain =
          tree.object[node] == TreeImage.NONE
              || (tree.parent[node] == TreeImage.NONE
                  && !tree.interpolated.get(node)
                  && Arrays.equals(
                      tree.local, at, at + TreeImage.LOCAL, IDENTITY, 0, TreeImage.LOCAL));
      if (!plain) {
        long hash =
            step(
                Hashes.ofFloats(tree.local, at, at + TreeImage.LOCAL),
                pair(tree.object[node], tree.interpolated.get(node) ? 1 : 0));
        total +=
            mix(hash, pair(objectOf(tree, tree.parent[node]), objectOf(tree, tree.next[node])));
      }
    }
    return total;
  }

  private static int objectOf(TreeImage tree, int node) {
    return node == TreeImage.NONE ? TreeImage.NONE : tree.object[node];
  }

  private long components(ComponentsImage components, ManagersImage managers) {
    long hash = 0;
    for (int entry = 0; entry < components.size(); entry++) {
      Class<?> type = components.instances.get(entry).getClass();
      ClassImage manager = Objects.requireNonNull(managers.classes.get(type));
      int slot = components.slot[entry];
      boolean running = components.running[entry];
      int flags =
          (components.enabled[entry] ? 1 : 0)
              | (running ? 2 : 0)
              | (manager.awake.get(slot) ? 4 : 0);
      hash =
          mix(
              mix(hash, pair(components.owner[entry], slot)),
              pair(parts.numberOf(type), components.level[entry] << 3 | flags));
      if (running && slot < manager.lastTurn.length) {
        hash = mix(hash, Double.doubleToLongBits(manager.lastTurn[slot]));
      }
    }
    for (int i = 0; i < parts.classes.size(); i++) {
      hash = mix(hash, Objects.requireNonNull(managers.classes.get(parts.classes.get(i))).nextSlot);
    }
    return hash;
  }

  /** The columns that are not primitive are on the tape. */
  private long tables(ManagersImage managers) {
    long total = 0;
    for (int number = 0; number < managers.tables.size(); number++) {
      TableImage table = managers.tables.get(number);
      long ids = Hashes.ofArray(table.ids, table.size);
      for (int i = 0; table.size > 0 && i < table.types.size(); i++) {
        long hash = mix(ids, Hashes.of(table.types.get(i).getName()));
        for (int field = 0;
            field < parts.dataShape(table.types.get(i)).type.properties().size();
            field++) {
          Object column = table.columns[i][field];
          hash = column instanceof Object[] ? hash : mix(hash, Hashes.ofArray(column, table.size));
        }
        total += hash;
      }
    }
    return total;
  }
}
