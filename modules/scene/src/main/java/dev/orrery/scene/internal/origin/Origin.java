package dev.orrery.scene.internal.origin;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.KeptData;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.world.GameObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is remembered about a live object so that it is saved as it was loaded. */
public final class Origin {
  /** The object is node {@code node} of the instance whose root is {@code root}. */
  public record Link(Template prefab, Origin root, int node) {
    public Node inPrefab() {
      return prefab.node(node);
    }
  }

  /** The object, which an editor's undo or a rollback may replace with a new instance. */
  public GameObject object;

  /** The id in files, or 0 until it is first needed. */
  public long id;

  /** The place among roots, which have no order of their own in a world. */
  public long order;

  /** For a root, the load that made it. */
  public @Nullable LoadedScene scene;

  public @Nullable Link link;
  public @Nullable KeptData kept;

  /** The {@link Key#bit bits} of the keys that stay overrides even when they equal the prefab's. */
  public int overriddenKeys;

  /**
   * Destroyed components stay listed, so that their ids are not used again. Replace it to change
   * it.
   */
  public List<ComponentOrigin> components = List.of();

  /** What the file gave as the object's {@code lastIds}. */
  public Map<String, Integer> lastIds = Map.of();

  /** What a saved game says of the components, until those exist. */
  public @Nullable SavedComponents saved;

  /** For a root, the rest of its file's top level. */
  public Value header = Value.NO_FIELDS;

  /**
   * For the one root of a file, the last counted id that the file had. Other files may hold
   * overrides for a deleted object, which must not come to mean a new one.
   */
  public long lastId;

  public Origin(GameObject object, long order) {
    this.object = object;
    this.order = order;
  }

  /** Returns whether this is the root of an instance whose prefab cannot be loaded. */
  public boolean isPlaceholder() {
    return link != null && link.prefab().isPlaceholder;
  }

  /** Copies from another origin all that an edit can change. */
  public Origin setEditable(Origin from) {
    link = from.link;
    kept = from.kept;
    overriddenKeys = from.overriddenKeys;
    components = from.components;
    lastIds = from.lastIds;
    return this;
  }
}
