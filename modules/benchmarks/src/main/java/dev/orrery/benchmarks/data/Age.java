package dev.orrery.benchmarks.data;

import dev.orrery.managers.registration.DataComponent;

/** How long an object has existed. */
@DataComponent
public record Age(float seconds) {}
