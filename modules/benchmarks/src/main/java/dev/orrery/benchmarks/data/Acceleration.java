package dev.orrery.benchmarks.data;

import dev.orrery.managers.registration.DataComponent;

/** An object's gain of velocity in a second. */
@DataComponent
public record Acceleration(float x, float y) {}
