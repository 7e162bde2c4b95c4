package dev.orrery.managers.registration;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.orrery.managers.Chunk;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.world.WorldModule;
import java.util.function.Consumer;

/**
 * The base class of the views generated from a {@link WorldSchema}. It spawns, changes and queries
 * objects by sets of components.
 *
 * <pre>{@code
 * long[] sparks = game.spawn(GameWorld.POSITION.and(GameWorld.VELOCITY), 500);
 * game.add(sparks[0], GameWorld.FROZEN);
 * game.despawn(game.query(GameWorld.FROZEN));
 * }</pre>
 *
 * <p>Each method behaves, and throws, like the method of the same name in {@link Entities}, where
 * {@code despawn} is called {@code destroy}.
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

  /** Creates many objects, and lets the initializer fill their rows before any hook is called. */
  public final long[] spawn(ComponentSet set, int count, Consumer<Chunk> initializer) {
    return entities.spawn(set, count, initializer);
  }

  /** Destroys an object. It does nothing if the object is destroyed already. */
  public final void despawn(long id) {
    entities.destroy(id);
  }

  /** Destroys these objects. Those that are destroyed already are skipped. */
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

  /**
   * Removes the set's members from an object. It is no error if the object is destroyed or lacks a
   * member.
   */
  public final void remove(long id, ComponentSet set) {
    entities.remove(id, set);
  }

  /** The query for the active objects that have every member of the set. */
  @CheckReturnValue
  public final Query query(ComponentSet with) {
    return entities.query(with);
  }
}
