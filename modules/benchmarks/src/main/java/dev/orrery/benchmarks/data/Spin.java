package dev.orrery.benchmarks.data;

import dev.orrery.managers.registration.DataComponent;

/** An angle, and its change in a second. */
@DataComponent
public record Spin(float angle, float rate) {}
