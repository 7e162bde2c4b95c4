package dev.orrery.benchmarks.data;

import dev.orrery.managers.registration.DataComponent;

/** Where an object is. */
@DataComponent
public record Position(float x, float y) {}
