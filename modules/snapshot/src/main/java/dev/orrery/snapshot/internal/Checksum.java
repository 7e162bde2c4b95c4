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
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.SlotsImage;
import dev.orrery.world.spi.state.TagsImage;
import dev.orrery.world.spi.state.TreeImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * Hashes an image. It leaves out what may differ between two worlds that will behave alike:
 * instances, node and table numbers, and change ticks.
 */
public final class Checksum {
  /** The hash of the local transform of an object that has no node. */
  private static final long IDENTITY = Hashes.ofTransform(Pose.identity(), 0);

  private final SnapshotParts parts;
  private final TapeHasher values;

  private final BiConsumer<String, Boolean> addFunction = this::addFunction;
  private long sum;

  public Checksum(SnapshotParts parts) {
    this.parts = parts;
    this.values = new TapeHasher(parts.shapes);
  }

  public long of(Image image) {
    WorldImage world = image.world;
    long hash = mix(mix(0, world.tick), Double.doubleToLongBits(world.time));
    hash = mix(hash, Float.floatToIntBits(world.speed));
    hash = mix(mix(mix(hash, world.seed), world.random), world.started ? 1 : 0);
    hash = mix(hash, objects(world.objects));
    hash = mix(hash, tree(world.tree, image.cosmetic));
    hash = mix(hash, components(world.components, image.managers));
    hash = mix(hash, tables(image.managers));
    hash = mix(hash, Hashes.ofArray(world.posts.queue, world.posts.size()));
    hash = mix(hash, Hashes.ofArray(world.posts.due, world.posts.size()));
    hash = mix(hash, Hashes.ofArray(world.posts.interval, world.posts.size()));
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

  @SuppressWarnings("ReferenceEquality") // Equal names that are not the same are only hashed again.
  private static long objects(ObjectsImage objects) {
    long hash =
        mix(
            Hashes.ofArray(objects.generations, objects.extent),
            Hashes.ofArray(objects.free, objects.freeCount));
    for (int index = 0; index < objects.extent; index++) {
      hash = objects.has(index, ObjectsImage.DISABLED) ? mix(hash, index) : hash;
    }
    String last = "";
    long lastHash = 0;
    for (int index = 0; index < objects.instanceExtent; index++) {
      String name = objects.name(index);
      String key = objects.key(index);
      // Neighbours often have one name.
      if (name != last) {
        last = name;
        lastHash = name.isEmpty() ? 0 : Hashes.of(name);
      }
      hash += lastHash == 0 ? 0 : step(lastHash, index);
      hash += key == null ? 0 : mix(Hashes.of(key), index);
    }
    return hash;
  }

  private static long tree(TreeImage tree, BitSet cosmetic) {
    boolean anyCosmetic = !cosmetic.isEmpty();
    boolean anyInterpolated = !tree.interpolated.isEmpty();
    long total = 0;
    for (int node = 0; node < tree.extent; node++) {
      int object = tree.object[node];
      if (object == TreeImage.NONE) {
        continue;
      }
      int at = node * TreeImage.LOCAL;
      long hash =
          anyCosmetic && cosmetic.get(object) ? IDENTITY : Hashes.ofTransform(tree.local, at);
      hash += anyInterpolated && tree.interpolated.get(node) ? 1 : 0;
      if (tree.parent[node] != TreeImage.NONE) {
        hash =
            step(
                hash,
                pair(
                    tree.object[tree.parent[node]],
                    tree.next[node] == TreeImage.NONE
                        ? TreeImage.NONE
                        : tree.object[tree.next[node]]));
      }
      // A root that has not been moved is like an object without a node.
      total += hash == IDENTITY ? 0 : step(hash, object);
    }
    return total;
  }

  private static long components(ComponentsImage components, ManagersImage managers) {
    long hash = 0;
    for (int number = 0; number < components.classes.size(); number++) {
      SlotsImage slots = components.classes.get(number);
      ClassImage manager = Objects.requireNonNull(managers.classes.get(slots.type));
      hash =
          mix(
              mix(hash, Hashes.ofArray(slots.owners, slots.extent)),
              Hashes.ofArray(slots.links, slots.extent));
      hash = mix(hash, manager.nextSlot);
      for (int slot = manager.awake.nextSetBit(0);
          slot >= 0;
          slot = manager.awake.nextSetBit(slot + 1)) {
        hash = slots.get(slot) == null ? hash : step(hash, slot);
      }
      for (int slot = 0; slot < Math.min(slots.extent, manager.lastTurn.length); slot++) {
        hash =
            slots.has(slot, SlotsImage.RUNNING)
                ? step(hash, Double.doubleToLongBits(manager.lastTurn[slot]))
                : hash;
      }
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
