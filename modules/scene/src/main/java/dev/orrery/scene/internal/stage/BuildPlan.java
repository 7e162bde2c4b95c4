package dev.orrery.scene.internal.stage;

import dev.orrery.scene.internal.template.Template;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The order in which a scene is brought in over several steps. Working it out touches no world. */
public final class BuildPlan {
  public final Template scene;

  /**
   * The nodes that get their components together: a prefab instance, or objects whose components
   * refer to each other in a ring. A group comes after those whose components it refers to.
   */
  final List<int[]> groups = new ArrayList<>();

  /**
   * For a node that is enabled in a step of its own, how many objects that makes active; otherwise
   * 0. An object with components takes its subtree along, since it may enable and disable those
   * itself.
   */
  final int[] activates;

  public BuildPlan(Template scene) {
    this.scene = scene;
    activates = new int[scene.size()];
    int[] top = new int[scene.size()];
    for (int index : scene.order) {
      int parent = scene.parents.getInt(index);
      boolean alone =
          parent == Template.NONE
              || (top[parent] == parent && scene.node(parent).parts.length == 0);
      top[index] = alone ? index : top[parent];
      activates[top[index]]++;
    }
    findGroups(edges());
  }

  /** Returns, for each node, those that must get their components before it or with it. */
  private Int2ObjectMap<IntArrayList> edges() {
    Int2ObjectMap<IntArrayList> edges = new Int2ObjectOpenHashMap<>();
    for (int index : scene.order) {
      Template.Instance instance = scene.instances.get(index);
      if (instance != null && instance.root() != index) {
        connect(edges, index, instance.root());
        connect(edges, instance.root(), index);
      }
    }
    IntArrayList pairs = scene.componentReferences;
    for (int i = 0; i < pairs.size(); i += 2) {
      connect(edges, pairs.getInt(i), pairs.getInt(i + 1));
    }
    return edges;
  }

  private static void connect(Int2ObjectMap<IntArrayList> edges, int from, int to) {
    edges.computeIfAbsent(from, unused -> new IntArrayList(2)).add(to);
  }

  /** Tarjan's strongly connected components, with a stack of its own since chains can be long. */
  private void findGroups(Int2ObjectMap<IntArrayList> edges) {
    int[] place = new int[scene.size()];
    for (int i = 0; i < scene.order.length; i++) {
      place[scene.order[i]] = i;
    }
    int[] visited = new int[scene.size()];
    int[] lowest = new int[scene.size()];
    int[] nextEdge = new int[scene.size()];
    BitSet grouped = new BitSet();
    IntArrayList path = new IntArrayList();
    IntArrayList waiting = new IntArrayList();
    int visits = 0;
    for (int start : scene.order) {
      if (visited[start] == 0) {
        path.push(start);
      }
      while (!path.isEmpty()) {
        int node = path.topInt();
        if (visited[node] == 0) {
          visited[node] = ++visits;
          lowest[node] = visits;
          waiting.push(node);
        }
        IntArrayList targets = edges.get(node);
        if (targets != null && nextEdge[node] < targets.size()) {
          int target = targets.getInt(nextEdge[node]);
          if (visited[target] == 0) {
            path.push(target);
          } else {
            lowest[node] =
                grouped.get(target) ? lowest[node] : Math.min(lowest[node], lowest[target]);
            nextEdge[node]++;
          }
        } else if (lowest[path.popInt()] == visited[node]) {
          int from = waiting.lastIndexOf(node);
          int[] group = waiting.subList(from, waiting.size()).toIntArray();
          waiting.size(from);
          IntArrays.quickSort(group, (a, b) -> Integer.compare(place[a], place[b]));
          Arrays.stream(group).forEach(grouped::set);
          groups.add(group);
        }
      }
    }
  }
}
