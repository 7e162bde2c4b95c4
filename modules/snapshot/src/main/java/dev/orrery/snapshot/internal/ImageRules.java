package dev.orrery.snapshot.internal;

import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.Value;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.SlotsImage;
import dev.orrery.world.spi.state.TreeImage;
import java.util.BitSet;

/**
 * The checks for an image that was read from a saved game or from a snapshot's bytes. A broken rule
 * is an {@link IllegalArgumentException}.
 */
public final class ImageRules {
  public static final int MAX_GENERATION = (1 << Ids.GENERATION_BITS) - 1;

  /** A world holds this many components of one class. */
  public static final int MAX_SLOTS = 1 << 23;

  private ImageRules() {}

  public static int maxObjects(Limits limits) {
    return Math.min(limits.objects(), 1 << Ids.INDEX_BITS);
  }

  public static void checkFreeIndices(ObjectsImage objects) {
    BitSet seen = new BitSet();
    for (int i = 0; i < objects.freeCount; i++) {
      int index = objects.free[i];
      int generation = index < objects.extent ? objects.generations[index] : 1;
      if (generation > 0 || generation == -MAX_GENERATION || seen.get(index)) {
        throw new IllegalArgumentException(
            "Index " + index + " is listed as free, but is in use, unknown or listed twice.");
      }
      seen.set(index);
    }
  }

  public static void checkFreeNodes(TreeImage tree) {
    BitSet seen = new BitSet();
    for (int i = 0; i < tree.freeCount; i++) {
      int node = tree.free[i];
      if (node >= tree.extent || tree.object[node] != TreeImage.NONE || seen.get(node)) {
        throw new IllegalArgumentException(
            "Node " + node + " is listed as free, but is in use, unknown or listed twice.");
      }
      seen.set(node);
    }
  }

  /** Marks the objects below an inactive one, and returns the nodes that have a root above them. */
  public static BitSet markInactive(ObjectsImage objects, TreeImage tree) {
    BitSet reached = new BitSet();
    tree.forEachInPreOrder(
        node -> {
          reached.set(node);
          int parent = tree.parent[node];
          if (parent != TreeImage.NONE && objects.has(tree.object[parent], ObjectsImage.INACTIVE)) {
            objects.set(tree.object[node], ObjectsImage.INACTIVE);
          }
        });
    return reached;
  }

  /** Takes the state bits of a {@link SlotsImage}. */
  public static void checkComponent(ObjectsImage objects, int owner, long state) {
    long level = state & SlotsImage.LEVEL;
    boolean active =
        (state & SlotsImage.ENABLED) != 0 && !objects.has(owner, ObjectsImage.INACTIVE);
    if (level > (active ? ComponentsImage.STARTED : ComponentsImage.INITIALIZED)
        || ((state & SlotsImage.RUNNING) != 0 && level < ComponentsImage.ACTIVATED)) {
      throw new IllegalArgumentException(
          "A component that is not active has a \"level\" of at most 2, and below 4 it has \"running\": false.");
    }
  }

  /** Checks one row, and adds its object to those that have a row in the table's group. */
  public static void checkRow(
      ObjectsImage objects, TableImage table, int row, String group, BitSet inGroup) {
    long id = table.ids[row];
    if (!objects.exists(id)) {
      throw new IllegalArgumentException(
          "There is no object " + Ids.format(id) + " among the file's \"generations\".");
    } else if (inGroup.get(Ids.index(id))) {
      throw new IllegalArgumentException(
          "Object %s has two rows in the group %s. Join them into one."
              .formatted(Ids.format(id), Value.of(group)));
    } else if (objects.has(Ids.index(id), ObjectsImage.INACTIVE) == table.active) {
      throw new IllegalArgumentException(
          "Object %s is %sactive, but its row says otherwise. Correct the row's \"active\"."
              .formatted(Ids.format(id), table.active ? "not " : ""));
    }
    inGroup.set(Ids.index(id));
  }
}
