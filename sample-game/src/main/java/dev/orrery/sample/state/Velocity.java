package dev.orrery.sample.state;

import dev.orrery.managers.registration.DataComponent;

/** How far a particle moves in a second. */
@DataComponent
public record Velocity(float x, float y) {}
