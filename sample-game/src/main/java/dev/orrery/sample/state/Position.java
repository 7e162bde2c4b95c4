package dev.orrery.sample.state;

import dev.orrery.managers.registration.DataComponent;

/** Where a particle is. There are too many particles to give each a transform. */
@DataComponent
public record Position(float x, float y) {}
