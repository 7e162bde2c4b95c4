package dev.orrery.scene.internal.write;

import dev.orrery.scene.internal.building.ReferenceResolver;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.world.GameObject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects of a prefab instance. An object that came from a prefab belongs to its instance
 * only while it has the parent that the prefab gave it. Moved elsewhere, it is an ordinary object
 * and counts as removed.
 */
public final class InstanceObjects {
  private InstanceObjects() {}

  /** Returns the root of the instance that an object belongs to, or null. */
  public static @Nullable GameObject rootOf(SceneContext context, GameObject object) {
    GameObject at = object;
    Origin.Link link = context.origins.of(at).link;
    while (link != null && link.root() != context.origins.of(at)) {
      at = at.parent();
      if (at == null) {
        return null;
      }
      Origin.Link above = context.origins.of(at).link;
      link = isInPlace(link, above) ? above : null;
    }
    return link == null ? null : at;
  }

  private static boolean isInPlace(Origin.@Nullable Link link, Origin.@Nullable Link parent) {
    return link != null
        && parent != null
        && parent.root() == link.root()
        && parent.prefab() == link.prefab()
        && parent.node() == link.prefab().parents.getInt(link.node());
  }

  /** Returns the objects of the instance with this root, by their nodes in the prefab. */
  public static ReferenceResolver.LiveObjects of(SceneContext context, Origin root) {
    Template prefab = Objects.requireNonNull(root.link).prefab();
    ReferenceResolver.LiveObjects live = new ReferenceResolver.LiveObjects(prefab.size());
    live.objects[prefab.root()] = root.object;
    for (int index : prefab.order) {
      GameObject parent = live.objects[index];
      Origin.Link above = parent == null ? null : context.origins.of(parent).link;
      for (GameObject child = parent == null ? null : parent.firstChild();
          child != null;
          child = child.nextSibling()) {
        Origin.Link link =
            child.hasTag(SceneContext.UNSAVED) ? null : context.origins.of(child).link;
        if (link != null && isInPlace(link, above)) {
          live.objects[link.node()] = child;
        }
      }
    }
    return live;
  }

  /**
   * Returns whether children have left the default order: the prefab's, and then the added ones.
   */
  public static boolean areReordered(
      SceneContext context, ReferenceResolver.LiveObjects instance, List<GameObject> children) {
    int last = -1;
    for (GameObject child : children) {
      Origin.Link link = context.origins.of(child).link;
      int rank =
          link != null && holds(instance, link, child)
              ? link.prefab().ranks.getInt(link.node())
              : Integer.MAX_VALUE;
      if (rank < last) {
        return true;
      }
      last = rank;
    }
    return false;
  }

  /** Returns whether an object with a link is one of an instance's. */
  public static boolean holds(
      ReferenceResolver.LiveObjects instance, Origin.@Nullable Link link, GameObject object) {
    return link != null
        && link.node() < instance.objects.length
        && instance.objects[link.node()] == object;
  }
}
