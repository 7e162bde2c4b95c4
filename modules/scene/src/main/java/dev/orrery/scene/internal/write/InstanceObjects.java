package dev.orrery.scene.internal.write;


import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.stage.Linker;
import dev.orrery.scene.internal.stage.Stage;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.world.GameObject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects of a prefab instance. An object that came from a prefab belongs to its instance
 * only while it hangs where the prefab put it. Moved elsewhere, it is an ordinary object and counts
 * as removed.
 */
public final class InstanceObjects {
  private InstanceObjects() {}

  /** Returns the root of the instance that an object belongs to, or null. */
  public static @Nullable GameObject rootOf(Stage stage, GameObject object) {
    GameObject at = object;
    Origin.Link link = stage.origins.of(at).link;
    while (link != null && link.root() != stage.origins.of(at)) {
      at = at.parent();
      if (at == null) {
        return null;
      }
      Origin.Link above = stage.origins.of(at).link;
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

  /** Takes the root of an instance, and returns its objects by their nodes in the prefab. */
  public static Linker.Live of(Stage stage, Origin root) {
    Template prefab = Objects.requireNonNull(root.link).prefab();
    Linker.Live live = new Linker.Live(prefab.size());
    live.objects[prefab.root()] = root.object;
    for (int index : prefab.order) {
      GameObject parent = live.objects[index];
      Origin.Link above = parent == null ? null : stage.origins.of(parent).link;
      for (GameObject child = parent == null ? null : parent.firstChild();
          child != null;
          child = child.nextSibling()) {
        Origin.Link link = child.hasTag(Stage.UNSAVED) ? null : stage.origins.of(child).link;
        if (link != null && isInPlace(link, above)) {
          live.objects[link.node()] = child;
        }
      }
    }
    return live;
  }

  /**
   * Says whether children of one of an instance's objects are not the prefab's, in its order, and
   * then the added.
   */
  public static boolean areReordered(Stage stage, Linker.Live instance, List<GameObject> children) {
    int last = -1;
    for (GameObject child : children) {
      Origin.Link link = stage.origins.of(child).link;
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

  /** Says whether an object with a link is one of an instance's. */
  public static boolean holds(Linker.Live instance, Origin.@Nullable Link link, GameObject object) {
    return link != null
        && link.node() < instance.objects.length
        && instance.objects[link.node()] == object;
  }
}
