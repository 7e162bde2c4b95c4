package dev.orrery.scene.internal.edit;

import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads and sets the order of many objects at once, in time linear in their siblings. */
public final class Siblings {
  private Siblings() {}

  public static List<GameObject> outermost(List<GameObject> objects) {
    return SceneContext.outermost(objects);
  }

  public static List<GameObject> subtree(GameObject root) {
    List<GameObject> all = new ArrayList<>();
    SceneContext.walk(root, object -> !object.hasTag(SceneContext.UNSAVED) && all.add(object));
    return all;
  }

  /**
   * Fixes a new object's order among the roots now. Left until a save, it would follow its slot.
   */
  public static void fixRootOrder(SceneContext context, GameObject object) {
    if (object.isAlive()) {
      context.origins.of(object);
    }
  }

  public static int[] indexesOf(SceneContext context, List<GameObject> objects) {
    Map<GameObject, Integer> indexes = new HashMap<>();
    objects.forEach(object -> indexes.put(object, -1));
    for (Optional<GameObject> parent : byParent(objects).keySet()) {
      List<GameObject> siblings = under(context, parent);
      for (int i = 0; i < siblings.size(); i++) {
        indexes.replace(siblings.get(i), i);
      }
    }
    return objects.stream().mapToInt(object -> indexes.getOrDefault(object, -1)).toArray();
  }

  /** Puts each object at its index among its present siblings, which keep their order. */
  public static void arrange(SceneContext context, List<GameObject> objects, int[] indexes) {
    Set<GameObject> moved = new HashSet<>(objects);
    byParent(objects)
        .forEach(
            (parent, members) -> {
              List<GameObject> present = under(context, parent);
              Iterator<GameObject> others =
                  present.stream().filter(object -> !moved.contains(object)).toList().iterator();
              List<GameObject> wanted = new ArrayList<>();
              members.sort(Comparator.comparingInt(member -> indexes[member]));
              for (int member : members) {
                while (wanted.size() < indexes[member] && others.hasNext()) {
                  wanted.add(others.next());
                }
                wanted.add(objects.get(member));
              }
              others.forEachRemaining(wanted::add);
              parent.ifPresentOrElse(
                  holder -> orderChildren(holder, present, wanted),
                  () -> orderRoots(context, wanted));
            });
  }

  private static void orderRoots(SceneContext context, List<GameObject> wanted) {
    for (int i = 0; i < wanted.size(); i++) {
      context.origins.setOrder(context.origins.of(wanted.get(i)), i);
    }
  }

  /** Setting a child's parent again makes it last in constant time; setting its index does not. */
  private static void orderChildren(
      GameObject parent, List<GameObject> present, List<GameObject> wanted) {
    boolean differs = false;
    for (int i = 0; i < wanted.size(); i++) {
      differs |= wanted.get(i) != present.get(i);
      if (differs) {
        wanted.get(i).setParentKeepingLocal(null);
        wanted.get(i).setParentKeepingLocal(parent);
      }
    }
  }

  /** Returns the positions in the list by parent. */
  private static Map<Optional<GameObject>, List<Integer>> byParent(List<GameObject> objects) {
    Map<Optional<GameObject>, List<Integer>> groups = new LinkedHashMap<>();
    for (int i = 0; i < objects.size(); i++) {
      groups
          .computeIfAbsent(
              Optional.ofNullable(objects.get(i).parent()), parent -> new ArrayList<>())
          .add(i);
    }
    return groups;
  }

  private static List<GameObject> under(SceneContext context, Optional<GameObject> parent) {
    return parent.map(GameObject::children).orElseGet(context::roots);
  }
}
