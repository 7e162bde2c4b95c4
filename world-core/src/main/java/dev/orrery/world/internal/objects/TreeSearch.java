package dev.orrery.world.internal.objects;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.internal.transforms.Hierarchy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds objects and components above and below an object. Nothing here recurses. */
public final class TreeSearch {
  /** A child that is still to be tried, and where in the path its name would begin. */
  private record Candidate(int node, int from) {}

  private final Hierarchy tree;
  private final ObjectStore objects;

  public TreeSearch(Hierarchy tree, ObjectStore objects) {
    this.tree = tree;
    this.objects = objects;
  }

  /**
   * The first descendant whose names, joined by slashes, equal the path. So a name may have slashes
   * of its own.
   */
  public @Nullable GameObject findChild(int root, String path) {
    Deque<Candidate> open = new ArrayDeque<>(4);
    push(open, root == Hierarchy.NONE ? root : tree.firstChild(root), 0);
    while (!open.isEmpty()) {
      Candidate next = open.pop();
      for (int node = next.node(); node != Hierarchy.NONE; node = tree.nextSibling(node)) {
        GameObject child = objects.instance(tree.object(node));
        int end = next.from() + child.name().length();
        if (!path.startsWith(child.name(), next.from())) {
          continue;
        }
        if (end == path.length()) {
          return child;
        }
        if (path.charAt(end) == '/') {
          push(open, tree.nextSibling(node), next.from());
          push(open, tree.firstChild(node), end + 1);
          break;
        }
      }
    }
    return null;
  }

  private static void push(Deque<Candidate> open, int node, int from) {
    if (node != Hierarchy.NONE) {
      open.push(new Candidate(node, from));
    }
  }

  /** An object and all below it, parents first. */
  public List<GameObject> subtree(int object) {
    int root = tree.nodeOf(object);
    if (root == Hierarchy.NONE) {
      return List.of(objects.instance(object));
    }
    List<GameObject> all = new ArrayList<>();
    for (int node = root; node != Hierarchy.NONE; node = tree.nextInSubtree(node, root)) {
      all.add(objects.instance(tree.object(node)));
    }
    return Collections.unmodifiableList(all);
  }

  /** The first result that is not null for an object and those below it, parents first. */
  public @Nullable Component down(int object, IntFunction<@Nullable Component> find) {
    int root = object < 0 ? Hierarchy.NONE : tree.nodeOf(object);
    Component found = find.apply(object);
    for (int node = root;
        found == null && node != Hierarchy.NONE;
        node = tree.nextInSubtree(node, root)) {
      found = find.apply(tree.object(node));
    }
    return found;
  }

  /** The first result that is not null for an object and its ancestors, the nearest first. */
  public @Nullable Component up(int object, IntFunction<@Nullable Component> find) {
    Component found = find.apply(object);
    for (int node = object < 0 ? Hierarchy.NONE : tree.nodeOf(object);
        found == null && node != Hierarchy.NONE;
        node = tree.parent(node)) {
      found = find.apply(tree.object(node));
    }
    return found;
  }
}
