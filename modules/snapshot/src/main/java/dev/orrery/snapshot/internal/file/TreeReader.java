package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Pose;
import dev.orrery.snapshot.internal.ImageRules;
import dev.orrery.snapshot.internal.MemoryBudget;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.TreeImage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;

/** Reads the hierarchy and the local transforms, and works out which objects are active. */
final class TreeReader {
  private static final List<String> NEED_A_NODE =
      List.of("position", "rotation", "scale", "interpolated", "children");

  private final LoadContext context;
  private final ObjectsImage objects;
  private final TreeImage tree;
  private final IntArrayList free = new IntArrayList();

  TreeReader(LoadContext context) {
    this.context = context;
    this.objects = context.image.world.objects;
    this.tree = context.image.world.tree;
  }

  void readFree(Value node) {
    if (free.size() == context.maxObjects()) {
      throw context.tooManyObjects(node);
    }
    free.add((int) Item.whole(node, 0, Integer.MAX_VALUE - 1));
  }

  /** A world never has more nodes than it has had objects. */
  void read(ObjectReader items, Value freeList) {
    int[] extent = {free.intStream().filter(node -> node < objects.extent).max().orElse(-1) + 1};
    items.forEach((id, item) -> extent[0] = Math.max(extent[0], nodeOf(item) + 1));
    context.problems.throwIfErrors();
    context.budget.spend((long) MemoryBudget.BYTES_PER_NODE * extent[0]);
    tree.reset(extent[0]);
    items.forEach(this::readNode);
    int[] nodes = tree.nodesByObject(objects.extent);
    context.problems.throwIfErrors();
    items.forEach(
        (id, item) -> context.each(item.list("children"), child -> link(nodes, id, child)));
    context.attempt(freeList, this::checkFree);
    BitSet reached = ImageRules.markInactive(objects, tree);
    items.forEach(
        (id, item) -> {
          int node = nodes[Ids.index(id)];
          if (node != TreeImage.NONE && !reached.get(node)) {
            throw new Item.Wrong(
                item.whole,
                "This object is in, or below, a cycle of children. Take one out of its parent's"
                    + " list.");
          }
        });
  }

  private int nodeOf(Item item) {
    int node = item.count("node", TreeImage.NONE, objects.extent - 1);
    if (node == TreeImage.NONE && NEED_A_NODE.stream().anyMatch(key -> item.find(key) != null)) {
      throw new Item.Wrong(
          item.whole, "An object with a transform or children needs a \"node\" that no other has.");
    }
    return node;
  }

  private void readNode(long id, Item item) {
    int node = nodeOf(item);
    if (node == TreeImage.NONE) {
      return;
    } else if (tree.object[node] != TreeImage.NONE) {
      throw new Item.Wrong(
          item.get("node"), "Another object has node " + node + ". Give each its own.");
    }
    tree.object[node] = Ids.index(id);
    tree.interpolated.set(node, item.flag("interpolated", false));
    for (Pose part : Pose.values()) {
      Value given = item.find(part.key);
      part.reset(tree.local, node * TreeImage.LOCAL);
      if (given != null) {
        Item.check(given, () -> part.read(given, tree.local, node * TreeImage.LOCAL));
      }
    }
  }

  private void link(int[] nodes, long parent, Value child) {
    int node = nodes[Ids.index(context.references.usedId(child))];
    if (node == TreeImage.NONE || tree.parent[node] != TreeImage.NONE) {
      throw new Item.Wrong(
          child,
          "A child needs a \"node\" and has one parent, but "
              + child.brief()
              + " has no node or is listed twice.");
    }
    tree.append(nodes[Ids.index(parent)], node);
  }

  private void checkFree(Value list) {
    tree.free = free.elements();
    tree.freeCount = free.size();
    ImageRules.checkFreeNodes(tree);
  }
}
