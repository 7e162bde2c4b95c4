package dev.orrery.sample.state;

import dev.orrery.managers.registration.DataComponent;

/** Where a particle is. Particles are too many and too plain to need a transform. */
@DataComponent
public record Position(float x, float y) {}
