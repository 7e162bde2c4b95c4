package dev.orrery.benchmarks.data;

import dev.orrery.managers.registration.DataComponent;

/** Points that wear down and heal. */
@DataComponent
public record Health(float points) {}
