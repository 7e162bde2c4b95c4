package dev.orrery.managers.registration;

import dev.orrery.world.WorldBinder;

/** What a {@link Registered} class is used as, if it is neither a module nor a hook. */
public enum Role {
  /** State of which each world has one; see {@link WorldBinder#resource}. */
  RESOURCE,

  /** A type with an event channel; see {@link WorldBinder#events}. */
  EVENT,

  /** A message that can be saved while it waits; see {@link WorldBinder#message}. */
  MESSAGE
}
