package dev.orrery.sample.state;

import dev.orrery.managers.registration.WorldSchema;

/**
 * Lists the data of the game. From this the processor writes {@code GameWorld}, with a constant for
 * each component and accessors by group.
 */
@WorldSchema(
    groups = {
      @WorldSchema.Group(
          name = "core",
          components = {Position.class, Velocity.class, Tint.class, Lifetime.class},
          tags = "actor"),
      // A group has its own tables, so the HUD never splits those of the particles.
      @WorldSchema.Group(name = "ui", components = Readout.class)
    },
    events = {Scored.class, Blast.class},
    resources = Match.class)
public interface GameSchema {}
