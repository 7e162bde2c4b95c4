package dev.orrery.benchmarks.data;

import dev.orrery.managers.registration.DataComponent;

/** An object's motion in a second. */
@DataComponent
public record Velocity(float x, float y) {}
