package dev.orrery.sample.state;

import dev.orrery.managers.registration.DataComponent;

/** The seconds that a spark has left, out of how many. Dust has none, and stays. */
@DataComponent
public record Lifetime(float left, float span) {}
