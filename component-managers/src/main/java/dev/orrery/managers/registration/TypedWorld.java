package dev.orrery.managers.registration;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.orrery.managers.Chunk;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.world.WorldModule;
import java.util.function.Consumer;

/**
 * What all views generated from a {@link WorldSchema} share: work on objects by sets of components.
 *
 * <pre>{@code
 * long[] sparks = game.spawn(GameWorld.POSITION.and(GameWorld.VELOCITY), 500);
 * game.add(sparks[0], GameWorld.FROZEN);
 * game.despawn(game.query(GameWorld.FROZEN));
 * }</pre>
 *
 * <p>Each method has the contract of its counterpart in {@link Entities}, where {@code despawn} is
 * called {@code destroy}.
 */
public abstract class TypedWorld extends WorldModule {
  private final Entities entities;

  /** For generated subclasses. */
  protected TypedWorld(Entities entities) {
    this.entities = entities;
  }

  /** The untyped interface, which also adds and removes in bulk. */
  public final Entities entities() {
    return entities;
  }

  /** Creates an object that has the set's members, with default values, and returns its id. */
  public final long spawn(ComponentSet set) {
    return entities.spawn(set);
  }

  /** Creates many objects at once. */
  public final long[] spawn(ComponentSet set, int count) {
    return entities.spawn(set, count);
  }

  /** Creates many objects, and lets the initializer fill their rows before any hook hears. */
  public final long[] spawn(ComponentSet set, int count, Consumer<Chunk> initializer) {
    return entities.spawn(set, count, initializer);
  }

  /** Destroys an object. A stale id does nothing. */
  public final void despawn(long id) {
    entities.destroy(id);
  }

  /** Destroys these objects. Stale ids are skipped. */
  public final void despawn(long[] ids) {
    entities.destroy(ids);
  }

  /** Destroys every object that matches. */
  public final void despawn(Query query) {
    entities.destroy(query);
  }

  /** Whether the object exists and has every member of the set. */
  public final boolean has(long id, ComponentSet set) {
    return entities.has(id, set);
  }

  /** Gives a live object the members that it lacks, with default values. */
  public final void add(long id, ComponentSet set) {
    entities.add(id, set);
  }

  /** Takes the set's members off an object. A stale id or a missing member is no error. */
  public final void remove(long id, ComponentSet set) {
    entities.remove(id, set);
  }

  /** The query for the active objects that have every member of the set. */
  @CheckReturnValue
  public final Query query(ComponentSet with) {
    return entities.query(with);
  }
}
