package dev.orrery.world;

/**
 * One change of a world's structure. To read them in order, declare the type as an event and open a
 * reader. While there is no reader, nothing is recorded.
 *
 * <pre>{@code
 * WorldBinder.on(binder()).events(WorldChange.class);                    // in a Guice module
 *
 * EventReader<WorldChange> changes = world.events(WorldChange.class).reader();
 * changes.read(change -> client.send(change.kind(), change.id()));
 * }</pre>
 *
 * <p>An event describes the moment of the change; the object may have changed again, or be
 * destroyed, by the time it is read. A restore or a load reports nothing.
 *
 * @param kind what happened
 * @param id the object's id
 * @param parent for {@link Kind#REPARENTED} the new parent's id, or 0 for none; otherwise 0
 * @param name the name of the object, tag or component class, as each {@link Kind} says; otherwise
 *     empty
 * @since 1.1.0
 */
@SavedAs("orrery:change")
public record WorldChange(Kind kind, long id, long parent, String name) {
  /**
   * What can happen.
   *
   * @since 1.1.0
   */
  public enum Kind {
    /**
     * The object was created, with this name. Its parent, tags and components are reported by
     * further events.
     */
    CREATED,
    /**
     * The object was destroyed, after its children. There are no separate events for its components
     * and tags.
     */
    DESTROYED,
    /**
     * The object was enabled, if the name is empty. Otherwise a component of the class of this name
     * was.
     */
    ENABLED,
    /**
     * The opposite of {@link #ENABLED}. Children that become inactive with their parent are not
     * reported.
     */
    DISABLED,
    /** The object has another parent, or another position among its siblings. */
    REPARENTED,
    /** The object was given this name. */
    RENAMED,
    /** The object was given the tag of this name. */
    TAGGED,
    /** The object lost the tag of this name. */
    UNTAGGED,
    /**
     * The object was given a class or data component. The name is that of {@link Class#getName}.
     */
    COMPONENT_ADDED,
    /** The object lost a component, named as for {@link #COMPONENT_ADDED}. */
    COMPONENT_REMOVED
  }
}
