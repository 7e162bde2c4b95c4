package dev.orrery.scene.internal.edit;

import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.spi.UserClass;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives objects the ids that an editor knows them by. Undoing a deletion creates new instances, and
 * this maps the old ones to them.
 */
public final class EditorIds {
  /** The ids of one scene, which every world that is built from its images goes on with. */
  static final class Series {
    /** The last id given out. */
    long issued;
  }

  private final SceneContext context;
  public final World world;
  private final Long2LongMap editIdByWorldId = new Long2LongOpenHashMap();
  private final Long2LongMap worldIdByEditId = new Long2LongOpenHashMap();
  private final IdentityHashMap<Component, Component> successors = new IdentityHashMap<>();

  /** In a copy made for play, the identities of the edited world. */
  @Nullable EditorIds original;

  Series series = new Series();

  public EditorIds(SceneContext context) {
    this.context = context;
    this.world = context.world;
  }

  public long idOf(GameObject object) {
    long id = editIdByWorldId.get(object.id());
    if (id == 0) {
      // A copy counts down, so that what play spawns never takes an edited object's id.
      id = original == null ? ++series.issued : --series.issued;
      bind(id, object);
    }
    return id;
  }

  public @Nullable GameObject find(long id) {
    long worldId = worldIdByEditId.get(id);
    return worldId != 0 && world.isAlive(worldId) ? world.find(worldId) : null;
  }

  /** Returns the editor's id for an object or for its id in the world, or 0 if it has none. */
  long knownId(Object target) {
    if (target instanceof GameObject object) {
      return object.world() == world ? editIdByWorldId.get(object.id()) : 0;
    }
    return editIdByWorldId.get((long) (Long) target);
  }

  void bind(long id, GameObject object) {
    editIdByWorldId.put(object.id(), id);
    worldIdByEditId.put(id, object.id());
  }

  /** Takes over the ids of a play world whose saved game was loaded into this one. */
  public void adopt(EditorIds oldPlay, EditorIds edited) {
    editIdByWorldId.putAll(oldPlay.editIdByWorldId);
    worldIdByEditId.putAll(oldPlay.worldIdByEditId);
    series = oldPlay.series;
    original = edited;
  }

  void noteReplacement(Component old, Component next) {
    Component last = latest(old);
    if (last != next) {
      successors.put(last, next);
    }
  }

  private Component latest(Component component) {
    Component last = component;
    for (Component next = last; next != null; next = successors.get(next)) {
      last = next;
    }
    return last;
  }

  /** Returns whether another world's objects have the same ids as this one's. */
  boolean sharesIdsWith(EditorIds other) {
    return other.series == series || (other.original != null && other.original.series == series);
  }

  /**
   * Returns what a reference captured in a world means here and now. One to something of this world
   * that is dead stays as it is, since an undo may yet bring that back.
   */
  @Nullable Object current(EditorIds from, PropertyType type, Object target) {
    if (target instanceof Component component) {
      return current(from, component);
    }
    GameObject now = sharesIdsWith(from) ? find(from.knownId(target)) : null;
    if (now == null) {
      return from == this ? target : null;
    }
    return type.kind() == PropertyType.Kind.OBJECT_ID ? (Object) now.id() : now;
  }

  @Nullable Component current(EditorIds from, Component component) {
    if (from == this) {
      return latest(component);
    }
    return sharesIdsWith(from) && component.isAlive() && component.world() == from.world
        ? find(
            from.editIdByWorldId.get(component.owner().id()),
            from.context.componentOrigins.of(component.owner(), component))
        : null;
  }

  /** Returns the component here that has the type and id of one in another world, or null. */
  @Nullable Component find(long ownerId, ComponentOrigin wanted) {
    GameObject owner = find(ownerId);
    if (owner == null) {
      return null;
    }
    int id = wanted.id;
    return owner.components().stream()
        .filter(
            other ->
                id != 0
                    && UserClass.of(other) == wanted.type()
                    && context.componentOrigins.of(owner, other).id == id)
        .findFirst()
        .orElse(null);
  }
}
