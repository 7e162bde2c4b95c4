package dev.orrery.snapshot.internal.binary;

import static dev.orrery.snapshot.internal.binary.BytesIn.check;

import dev.orrery.scene.file.Limits;
import dev.orrery.snapshot.internal.ImageRules;
import dev.orrery.snapshot.internal.MemoryBudget;
import dev.orrery.world.Tag;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.StatePort;
import dev.orrery.world.spi.state.TagsImage;
import dev.orrery.world.spi.state.TreeImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The clock, the objects with their names, keys and tags, and the tree. */
final class ObjectsSection {
  private ObjectsSection() {}

  static void write(WorldImage world, BytesOut out) {
    out.number(world.tick);
    out.real(world.time);
    out.real(world.speed);
    out.number(world.seed);
    out.number(world.random);
    out.flag(world.started);
    out.number(world.functions.size());
    new TreeMap<>(world.functions)
        .forEach(
            (name, enabled) -> {
              out.text(name);
              out.flag(enabled);
            });
    writeObjects(world.objects, out);
    writeTree(world.tree, out);
  }

  static void read(WorldImage world, StatePort core, Limits limits, BytesIn in) {
    world.tick = in.tick();
    world.time = BytesIn.amount(in.real());
    world.speed = (float) BytesIn.amount((float) in.real());
    world.seed = in.number();
    world.random = in.number();
    world.started = in.flag();
    for (int left = in.count(); left > 0; left--) {
      world.functions.put(in.requiredText(), in.flag());
    }
    readObjects(world.objects, core, limits, in);
    readTags(world.objects, in);
    readTree(world.tree, world.objects, in);
  }

  private static void writeObjects(ObjectsImage objects, BytesOut out) {
    out.number(objects.extent);
    out.column(objects.extent, index -> objects.generations[index]);
    out.column(objects.extent, index -> objects.flags[index] & ObjectsImage.DISABLED);
    out.number(objects.freeCount);
    out.column(objects.freeCount, i -> objects.free[i]);
    out.number(objects.instanceExtent);
    // An object that has no instance has no name, not even an empty one.
    out.texts(
        objects.instanceExtent,
        index -> objects.instance(index) == null ? null : objects.name(index));
    out.texts(objects.instanceExtent, objects::key);
    TagsImage tags = objects.tags;
    out.number(tags.size());
    out.texts(tags.size(), tags::name);
    out.column(tags.size(), tags::word);
    out.column(tags.size(), tags::bits);
  }

  private static void readObjects(ObjectsImage objects, StatePort core, Limits limits, BytesIn in) {
    objects.extent = in.rows(2);
    if (objects.extent > ImageRules.maxObjects(limits)) {
      throw new IllegalArgumentException(
          "The snapshot has more objects than the limit of "
              + ImageRules.maxObjects(limits)
              + ". Raise it with SceneBinder.limits.");
    }
    objects.generations =
        in.ints(objects.extent, -ImageRules.MAX_GENERATION, ImageRules.MAX_GENERATION);
    objects.flags = new byte[objects.extent];
    int[] disabled = in.ints(objects.extent, 0, ObjectsImage.DISABLED);
    for (int index = 0; index < objects.extent; index++) {
      boolean used = objects.generations[index] > 0;
      objects.count += used ? 1 : 0;
      objects.set(
          index, used && disabled[index] != 0 ? ObjectsImage.DISABLED | ObjectsImage.INACTIVE : 0);
    }
    objects.freeCount = in.rows(1);
    objects.free = in.ints(objects.freeCount, 0, objects.extent - 1L);
    ImageRules.checkFreeIndices(objects);
    int instances = (int) BytesIn.within(in.rows(2), 0, objects.extent);
    in.budget.spend((long) MemoryBudget.BYTES_PER_OBJECT * instances);
    @Nullable String[] names = in.texts(instances);
    @Nullable String[] keys = in.texts(instances);
    Set<String> taken = new HashSet<>();
    for (int index = 0; index < instances; index++) {
      String name = names[index];
      if (name != null) {
        check(
            objects.generations[index] > 0 && (keys[index] == null || taken.add(keys[index])),
            "a name or key is of no object, or a key is there twice");
        objects.put(index, core.standInObject(objects.idAt(index)), name, keys[index]);
        objects.set(index, ObjectsImage.HAS_INSTANCE_NODE_OR_TAG);
      }
    }
  }

  private static void readTags(ObjectsImage objects, BytesIn in) {
    int count = in.rows(3);
    in.budget.spend((long) MemoryBudget.BYTES_PER_NODE * count);
    @Nullable String[] names = in.texts(count);
    int[] words = in.ints(count, 0, objects.extent >>> 6);
    long[] bits = in.column(count);
    Set<List<Object>> seen = new HashSet<>();
    for (int entry = 0; entry < count; entry++) {
      String name = new Tag(Objects.requireNonNullElse(names[entry], "")).name();
      check(
          bits[entry] != 0 && seen.add(List.of(name, words[entry])),
          "a tag is empty or there twice");
      for (long left = bits[entry]; left != 0; left &= left - 1) {
        markHasNodeOrTag(objects, words[entry] << 6 | Long.numberOfTrailingZeros(left));
      }
      objects.tags.add(name, words[entry], bits[entry]);
    }
  }

  private static void markHasNodeOrTag(ObjectsImage objects, int index) {
    check(
        index < objects.extent && objects.generations[index] > 0,
        "a tag or transform is of no object");
    objects.set(index, ObjectsImage.HAS_INSTANCE_NODE_OR_TAG);
  }

  private static void writeTree(TreeImage tree, BytesOut out) {
    out.number(tree.extent);
    out.column(tree.extent, node -> tree.object[node]);
    out.column(
        tree.extent,
        node -> tree.object[node] == TreeImage.NONE ? TreeImage.NONE : tree.firstChild[node]);
    out.column(tree.extent, node -> tree.next[node]);
    for (int i = 0; i < TreeImage.LOCAL; i++) {
      int part = i;
      out.column(
          tree.extent, node -> Float.floatToRawIntBits(tree.local[node * TreeImage.LOCAL + part]));
    }
    out.longs(tree.interpolated.toLongArray());
    out.number(tree.freeCount);
    out.column(tree.freeCount, i -> tree.free[i]);
  }

  private static void readTree(TreeImage tree, ObjectsImage objects, BytesIn in) {
    int extent = (int) BytesIn.within(in.rows(3 + TreeImage.LOCAL), 0, objects.extent);
    tree.reset(extent);
    tree.object = in.ints(extent, TreeImage.NONE, objects.extent - 1L);
    int[] firstChild = in.ints(extent, TreeImage.NONE, extent - 1L);
    int[] next = in.ints(extent, TreeImage.NONE, extent - 1L);
    BitSet withNode = new BitSet();
    int used = 0;
    for (int node = 0; node < extent; node++) {
      if (tree.object[node] != TreeImage.NONE) {
        markHasNodeOrTag(objects, tree.object[node]);
        withNode.set(tree.object[node]);
        used++;
        for (int child = firstChild[node]; child != TreeImage.NONE; child = next[child]) {
          check(
              tree.object[child] != TreeImage.NONE && tree.parent[child] == TreeImage.NONE,
              "a child is no object, or has two parents");
          tree.append(node, child);
        }
      }
    }
    check(
        withNode.cardinality() == used
            && ImageRules.markInactive(objects, tree).cardinality() == used,
        "an object has two transforms, or is its own ancestor");
    for (int part = 0; part < TreeImage.LOCAL; part++) {
      long[] bits = in.column(extent);
      for (int node = 0; node < extent; node++) {
        tree.local[node * TreeImage.LOCAL + part] = Float.intBitsToFloat((int) bits[node]);
      }
    }
    tree.interpolated.or(BitSet.valueOf(in.longs()).get(0, extent));
    tree.freeCount = in.rows(1);
    tree.free = in.ints(tree.freeCount, 0, extent - 1L);
    ImageRules.checkFreeNodes(tree);
  }
}
