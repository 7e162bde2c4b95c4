package dev.orrery.sample.state;

import dev.orrery.managers.registration.DataComponent;

/** The seconds that a spark has left, and its total. Dust has no lifetime, and stays. */
@DataComponent
public record Lifetime(float left, float span) {}
